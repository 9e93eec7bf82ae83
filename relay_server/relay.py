"""Put a relay together, and keep it in order while it runs. Doors lead to it from the network."""

import asyncio
import itertools
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from relay_server.bots import BotPool
from relay_server.daily import Daily
from relay_server.foyer import Foyer
from relay_server.identity import Identity
from relay_server.lobby import Lobby
from relay_server.metrics import Metrics
from relay_server.nights import Nights
from relay_server.people.society import Society
from relay_server.play import AT_TABLE, Play
from relay_server.quiz.library import Library
from relay_server.quiz.pictures import serve_picture
from relay_server.room import Services
from relay_server.rooms import Rooms
from relay_server.session import Presence, Session
from relay_server.store import counters
from relay_server.store.database import Database, StoreFailed
from relay_server.store.opening import open_engine
from relay_server.uptime import Uptime
from shared_rules.protocol import requests
from shared_rules.protocol.people_messages import Block
from shared_rules.protocol.refusal import Refusal

Handler = Callable[[Session, Any], Awaitable[object]]  # it answers, or raises `Refusal`

QUIZ_PACKS = "quiz"  # the folder beside the database
CHORES_EVERY = 15  # seconds
FIRST_CHORES_AFTER = 0.5  # seconds, so that a client who waits for the start is let in first

log = logging.getLogger(__name__)


class Relay:
    def __init__(self, services: Services, rooms: Rooms | None = None) -> None:
        self.services = services
        self.rooms = Rooms(services) if rooms is None else rooms
        self.identity = Identity(services)
        self.society = Society(self.rooms)
        self.nights = Nights(self.rooms, self.society.inboxes)
        self.metrics = Metrics()
        self.connections: Counter[str | None] = Counter()  # by address
        lobby, play = Lobby(self.rooms, self.society.inboxes), Play(self.rooms)
        self.handlers: dict[type[requests.Request], Handler] = {
            requests.Hello: self._hello,
            requests.Rename: self.identity.rename,
            requests.Password: self.identity.password,
            requests.Create: lobby.create,
            requests.Join: lobby.join,
            requests.Quick: lobby.quick,
            requests.Watch: lobby.watch,
            requests.Rematch: lobby.rematch,
            requests.Upload: lobby.upload,
            requests.PlayOn: lobby.play_on,
            requests.Lobby: lobby.public,
            requests.Mine: lobby.mine,
            requests.History: lobby.history,
            requests.Tally: lobby.tally,
            requests.Act: play.act,
            requests.Detach: play.detach,
            requests.Hint: play.hint,
            requests.Picture: partial(serve_picture, self.rooms),
            requests.Host: refuse_to_host,
            requests.Internet: refuse_to_host,
            **Foyer(self.rooms, self.society.forget).handlers,
            **self.society.handlers,
            **self.nights.handlers,
            **Daily(self.rooms, lobby.fetch).handlers,
            Block: self.nights.after_block(self.society.handlers[Block]),
            **dict.fromkeys(AT_TABLE, play.at_table),
        }

    @asynccontextmanager
    async def serving(self, url: str, stop: asyncio.Event) -> AsyncIterator[None]:
        """For as long as it takes players at that address. Setting `stop` asks for that to end."""
        try:
            yield
        finally:
            self.rooms.freeze()

    def gauges(self) -> dict[str, int]:
        return {
            "connections": self.connections.total(),
            "players": len(self.services.presence),
            "tables": len(self.rooms),
        }

    async def keep_order(self) -> None:
        services = self.services
        await asyncio.sleep(FIRST_CHORES_AFTER)
        services.spawn(self._wake_tables())
        for second in itertools.count():
            services.uptime.now()
            services.spawn(self.society.follow_orders())
            if second % CHORES_EVERY == 0:
                self.rooms.sweep()
                services.spawn(self.note_alive())
                services.spawn(self.society.drop_lapsed())
            await asyncio.sleep(1)

    async def note_alive(self) -> None:
        with suppress(StoreFailed):
            await self.services.uptime.store(self.services.database)

    async def _hello(self, session: Session, hello: requests.Hello) -> None:
        await self.identity.hello(session, hello)
        if not session.side:
            await self.society.greet(session)
            await self.nights.greet(session)

    async def _wake_tables(self) -> None:
        with suppress(StoreFailed):  # then each wakes when one of its players comes back
            await self.rooms.wake()


async def refuse_to_host(session: Session, request: requests.Request) -> None:
    raise Refusal("not_allowed", "Only the player at a house relay's own computer can open it to guests.")


@asynccontextmanager
async def open_relay(
    path: Path, *, workers: int, grace: int, phrases_only: bool = False, packs: Path | None = None
) -> AsyncIterator[Relay]:
    with open_engine(path) as engine:
        with engine.begin() as connection:
            uptime = Uptime(counters.load(connection))
        library = Library(packs or path.parent / QUIZ_PACKS)
        services = Services(
            Database(engine), BotPool(workers), Presence(), uptime, library, grace, phrases_only
        )
        log.info("opened %s", path)
        async with running(relay := Relay(services)):
            yield relay


@asynccontextmanager
async def running(relay: Relay) -> AsyncIterator[None]:
    services, order = relay.services, asyncio.create_task(relay.keep_order())
    try:
        yield
    finally:
        order.cancel()
        relay.rooms.freeze()
        services.bots.close()
        await asyncio.gather(*services.tasks, return_exceptions=True)
        await relay.note_alive()
        relay.identity.close()
        services.physics.shutdown()
        await services.database.close()
