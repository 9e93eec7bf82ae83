import pytest

from relay_server.people import feed


@pytest.fixture(autouse=True)
def brisk(toys, monkeypatch):
    """The toy games, and no wait between the feed's batches."""
    monkeypatch.setattr(feed, "BATCH_SECONDS", 0)
