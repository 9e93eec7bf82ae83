import gc
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from shared_rules.physics import Shot
from tests.loopback_only import stay_on_loopback

# Before any house relay starts, so that no test can listen on a real network or search one for a router.
stay_on_loopback()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis would also draw on the constants of whatever modules are loaded, which depends on the tests that
# ran before. It has no setting for that.
providers.is_local_module_file = lambda path: False


def pytest_addoption(parser):
    parser.addoption("--lag", type=int, default=0, metavar="MS", help="delay the relay's messages at random")


def pytest_collectstart():
    gc.disable()


def pytest_collection_finish():
    """Every game and test is loaded by now, and sweeping them all for garbage again and again is slow."""
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test touches the settings or the matches of whoever runs it."""
    monkeypatch.setenv("DICEHALL_CONFIG_DIR", str(tmp_path / "config"))
    monkeypatch.setenv("DICEHALL_DATA_DIR", str(tmp_path / "data"))


_run_once = lru_cache(maxsize=1024)(Shot.run)


@pytest.fixture
def shots_run_once(monkeypatch):
    """For tests that meet the same shots again and again, and are not about whether the physics repeats."""
    monkeypatch.setattr(Shot, "run", _run_once)
