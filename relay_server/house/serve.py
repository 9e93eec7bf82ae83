"""Serve the players at this computer, for as long as one of them is connected."""

import asyncio
import os
import secrets
from contextlib import suppress
from pathlib import Path

from relay_server.admission import Admission
from relay_server.door import Door
from relay_server.house.folder import DATABASE, PHRASES_ONLY, publish_address, withdraw_address
from relay_server.house.hosting import Hosting
from relay_server.process import stop_signal
from relay_server.relay import open_relay
from shared_rules.protocol.replies import Notice
from shared_rules.table.state import CLAIM_AFTER

FIRST_CLIENT_SECONDS = 20.0
LINGER_SECONDS = 1.5
WARM_BOTS_AFTER = 0.5  # seconds: any sooner would take a core from the window that is opening
MOST_WORKERS = 2
# A guest cannot come back until the host opens the door again, so their clock must not run meanwhile.
GRACE = CLAIM_AFTER


def serve(folder: Path) -> None:
    asyncio.run(_serve(folder))


async def _serve(folder: Path) -> None:
    stop, loop = stop_signal(), asyncio.get_running_loop()
    key = secrets.token_urlsafe(32)
    closing_time: asyncio.TimerHandle | None = None

    def count_down(seconds: float = LINGER_SECONDS) -> None:
        nonlocal closing_time
        if closing_time:
            closing_time.cancel()
        closing_time = None if door.sessions else loop.call_later(seconds, stop.set)

    workers = min(MOST_WORKERS, os.cpu_count() or 1)
    phrases_only = (folder / PHRASES_ONLY).exists()
    async with open_relay(
        folder / DATABASE, workers=workers, grace=GRACE, phrases_only=phrases_only
    ) as relay:
        hosting = Hosting(relay, folder)
        relay.handlers |= hosting.handlers
        door = Door(relay, Admission(key=key), on_traffic=count_down)
        publish_address(folder, f"ws://127.0.0.1:{await door.open('127.0.0.1', 0)}/ws", key)
        count_down(FIRST_CLIENT_SECONDS)
        warming = loop.call_later(WARM_BOTS_AFTER, relay.services.bots.warm)
        await stop.wait()
        warming.cancel()
        # First, so that a client who comes too late waits for the lock and starts the next house.
        with suppress(OSError):
            withdraw_address(folder)
        relay.rooms.freeze()
        await asyncio.gather(
            hosting.close(), door.close(Notice("shutting_down", "The house relay is restarting."))
        )
