"""Relays on loopback, and a client that knows nothing of ours but the protocol."""

import asyncio
import itertools
import os
import socket
import subprocess
import sys
import time
from collections import deque
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import msgpack
import pytest

from relay_server.admission import Admission
from relay_server.door import Door
from relay_server.relay import open_relay
from shared_rules.protocol.replies import Notice

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds; only a test that fails waits this long

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

PORT_BLOCK = 100


def can_bind(probe, port):
    try:
        probe.bind(("127.0.0.1", port))
    except OSError:
        return False
    return True


def _own_ports():
    """A block below those that the system lends or a house picks. Holding its first port claims it."""
    with socket.socket() as claim:
        first = next(port for port in range(10_000, 20_000, PORT_BLOCK) if can_bind(claim, port))
        yield from itertools.cycle(range(first + 1, first + PORT_BLOCK))


_ports = _own_ports()


def lasting_port():
    """A free port that no other test, in this run or another, will take while its relay restarts."""
    for port in itertools.islice(_ports, PORT_BLOCK):
        with socket.socket() as probe:
            if can_bind(probe, port):
                return port
    raise AssertionError("no port of this worker's block is free")


class RelayProcess:
    def __init__(self, folder, *arguments, **environment):
        self.database, self.log = folder / "relay.db", folder / "relay.log"
        self._arguments, self._environment = arguments, environment
        self.port = lasting_port()

    def start(self):
        """On the same port as last time."""
        command = ["-m", "tests.relay_server.toy_relay", "--db", self.database, "--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, *command, "--bot-workers", "1", *self._arguments],
                cwd=ROOT,
                env=os.environ | self._environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        with self.process.stdout as output:
            greeting = output.readline()
        assert greeting.startswith("Listening on "), self.log.read_text()
        self.url = greeting.split()[-1]
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


def run_command(*arguments):
    command = [sys.executable, "-m", "relay_server", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)


@asynccontextmanager
async def relay_here(folder, admission=None, port=0):
    """A relay inside the test's own process, for tests that look into it or change its limits."""
    async with open_relay(folder / "relay.db", workers=1, grace=30_000) as relay:
        relay.door = Door(relay, admission or Admission(), metrics=True)
        relay.port = await relay.door.open("127.0.0.1", port)
        relay.url = f"ws://127.0.0.1:{relay.port}/ws"
        try:
            yield relay
        finally:
            await relay.door.close(Notice("shutting_down", "The test is over."))


class Wire:
    """One socket, speaking plain maps."""

    opened = []  # each is closed when its test ends

    @classmethod
    async def open(cls, url, **options):
        wire = cls()
        wire.http, wire.socket = aiohttp.ClientSession(), None
        wire.pushes, wire.frames, wire._ids = deque(), [], itertools.count(1)
        cls.opened.append(wire)
        wire.socket = await wire.http.ws_connect(
            url, timeout=aiohttp.ClientWSTimeout(ws_close=0.2), **options
        )
        return wire

    @classmethod
    async def guest(cls, url, name="Ada", *, token=None, **options):
        wire = await cls.open(url, **options)
        wire.welcome = await wire.hello(**{"token": token} if token else {"name": name})
        assert wire.welcome["t"] == "welcome", wire.welcome
        return wire

    async def again(self, url, **options):
        """The same player on a new socket."""
        return await self.guest(url, token=self.welcome["token"], **options)

    async def hello(self, **fields):
        await self.send({"t": "hello", "v": 1, **fields})
        return await self.receive()

    async def send(self, message):
        await self.socket.send_bytes(message if isinstance(message, bytes) else msgpack.packb(message))

    async def receive(self):
        """None once the socket has closed."""
        message = await self.socket.receive()
        if message.type is not aiohttp.WSMsgType.BINARY:
            return None
        self.frames.append(message.data)
        return msgpack.unpackb(message.data)

    async def ask(self, kind, **fields):
        request = {"t": kind, "id": next(self._ids), **fields}
        await self.send(request)
        while (reply := await self.receive()).get("id") != request["id"]:
            self.pushes.append(reply)
        return reply

    async def ok(self, kind, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["t"] == "ok", reply
        return reply

    async def code(self, kind, **fields):
        return (await self.ask(kind, **fields)).get("code")

    async def next(self, kind, where=lambda push: True):
        while True:
            push = self.pushes.popleft() if self.pushes else await self.receive()
            if push["t"] == kind and where(push):
                return push

    async def act(self, state, *action):
        return await self.ask("act", **move(state, *action))

    async def close(self):
        if self.socket:
            await self.socket.close()
        await self.http.close()


def move(state, *action):
    return {"table": state["table"], "seat": state["seat"], "seq": state["seq"], "action": action}


async def table_for(url, game, people=2, **settings):
    """Each player, in seat order, with their first state."""
    wires = [await Wire.guest(url, f"Seat {seat}") for seat in range(people)]
    table = (await wires[0].ok("create", game=game, seats=["me"] + ["open"] * (people - 1), **settings))[
        "table"
    ]
    for wire in wires[1:]:
        await wire.ok("join", table=table)
    return wires, [await wire.next("state") for wire in wires]


async def play_count(wires, states):
    """Play the counting toy to its end."""
    while not states[0]["result"]:
        (seat,) = states[0]["to_act"]
        assert (await wires[seat].act(states[seat], "step"))["t"] == "ok"
        states = [await wire.next("state") for wire in wires]
    return states


async def get(url, path):
    async with aiohttp.ClientSession() as http, http.get(f"http{url[2:-3]}{path}") as response:
        return response.status, await response.text()


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def children(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in _proc_text(task).split()]


def bot_workers(pid):
    return [child for child in children(pid) if "spawn_main" in _proc_text(Path(f"/proc/{child}/cmdline"))]


def alive(pid):
    stat = _proc_text(Path(f"/proc/{pid}/stat"))
    return bool(stat) and stat.rpartition(")")[2].split()[0] != "Z"


def _proc_text(path):
    try:
        return path.read_text()
    except OSError:  # it has just ended
        return ""
