"""A door of the house that needs no key. Whoever comes through it is a guest."""

import logging
import random
import ssl
from contextlib import suppress

from relay_server.admission import Admission
from relay_server.door import Door
from relay_server.relay import Relay
from relay_server.store import counters
from shared_rules.protocol.refusal import Refusal
from shared_rules.protocol.replies import Notice

# Below the ports that systems lend to any program that asks, which might hold ours when we come back for it.
LASTING_PORTS = range(20_000, 32_768)
FRESH_TRIES = 8

log = logging.getLogger(__name__)


class GuestDoor:
    def __init__(self, relay: Relay, admission: Admission, bind: str, counter: str) -> None:
        """`counter` is the name under which the database remembers the port."""
        self.port = 0
        self._relay = relay
        self._admission = admission
        self._bind = bind
        self._counter = counter
        self._door: Door | None = None

    async def open(self, tls: ssl.SSLContext | None = None) -> None:
        if self._door:
            return
        database = self._relay.services.database
        # The same port as last time, so that old invites and waiting guests still find us.
        last = (await database.read(counters.load)).get(self._counter)
        fresh = random.sample(LASTING_PORTS, FRESH_TRIES)
        await self._listen([last, *fresh] if last else fresh, tls)
        log.info("open to guests on port %d%s", self.port, " with TLS" if tls else "")
        await database.write(counters.save, {self._counter: self.port})

    async def close(self) -> None:
        door, self._door = self._door, None
        if door is None:
            return
        rooms = {room for session in door.sessions for room in session.rooms.values()}
        await door.close(Notice("host_away", "The host is away. Your game will go on when they are back."))
        grace = self._relay.services.grace
        for room in rooms:
            with suppress(Refusal):
                await room.change(lambda table, now: table.hold(now + grace))

    async def _listen(self, ports: list[int], tls: ssl.SSLContext | None) -> None:
        """On the first of them that can be had."""
        for port in ports:
            door = Door(self._relay, self._admission)
            try:
                self.port = await door.open(self._bind, port, tls)
            except OSError as error:
                reason = error.strerror
                log.info("cannot listen for guests on port %d: %s", port, reason)
            else:
                self._door = door
                return
        raise Refusal("cannot_host", f"This computer cannot listen for guests: {reason}.")
