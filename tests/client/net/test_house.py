import json
import os
import signal
import socket
import subprocess
import sys

import aiohttp
import pytest

from client.net.address import Endpoint, relay_url
from client.net.errors import Unreachable
from client.net.house import House
from client.net.link import Status
from relay_server.admission import Admission
from relay_server.house.guest_door import GuestDoor
from relay_server.house.hosting import best_first
from shared_rules.protocol.refusal import Refusal
from shared_rules.protocol.replies import Notice, State, Welcome
from shared_rules.protocol.requests import Act, Create, Host, Join, Mine, Rename
from tests.client.net.test_link import Window
from tests.relay_server.harness import ROOT, Wire, alive, children, get, on_linux, relay_here, wait_until

CLIENT = """
import sys
from pathlib import Path
sys.path.insert(0, sys.argv[1])
from client.net.house import House
house = House(Path(sys.argv[2]))
house.start()
assert not {"aiohttp", "asyncio", "msgspec", "shared_rules"} & sys.modules.keys()

import asyncio
from client.net.connection import RelayClient
from shared_rules.protocol.requests import Create

async def play():
    async with RelayClient(house.endpoint) as relay:
        await relay.request(Create("ur", ["me", "easy"], seed=1))
        async for state in relay:
            if getattr(state, "to_act", ()) == (0,):
                await relay.act(state, ("roll",))
                print(state.table, flush=True)
                await asyncio.sleep(600)

asyncio.run(play())
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEHALL_HOST_ADDRESS", "127.0.0.1")
    folder = tmp_path / "data"
    yield folder
    if (folder / "house.json").exists() and House(folder)._occupied():
        os.kill(pid_of(folder), signal.SIGTERM)
    wait_until(lambda: not House(folder)._occupied())


def pid_of(folder):
    return json.loads((folder / "house.json").read_text())["pid"]


def status(state):
    return lambda push: isinstance(push, Status) and push.state == state


@on_linux
def test_killing_the_client_leaves_no_process_and_loses_no_move(folder, tmp_path):
    (tmp_path / "relay_server").mkdir()
    (tmp_path / "relay_server" / "__init__.py").write_text("raise SystemExit('a decoy was imported')")
    command = [sys.executable, "-P", "-c", CLIENT, ROOT, "data"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as client:
        try:
            table = client.stdout.readline().strip()
            house = pid_of(folder)
            wait_until(lambda: len(children(house)) >= 2)  # a bot worker, and multiprocessing's own helper
            family = [house, *children(house)]
            assert os.getsid(house) != os.getsid(client.pid)
            assert (folder / "house.json").stat().st_mode & 0o777 == 0o600
        finally:
            client.kill()
    wait_until(lambda: not any(map(alive, family)))
    assert not (folder / "house.json").exists()
    with Window(House(folder).endpoint, folder) as window:
        assert [(info.table, info.paused) for info in window.ask(Mine()).tables] == [(table, True)]
        window.ask(Join(table))
        assert any(event["type"] == "rolled" and event["seat"] == 0 for event in window.next(State).events)


def test_two_clients_on_one_folder_share_a_house_and_are_told_apart_by_name(folder):
    houses = House(folder), House(folder)
    for house in houses:
        house.start()
    with Window(houses[0].endpoint, folder) as first:
        assert first.next(Welcome).name == "Player"
        with Window(houses[1].endpoint, folder, "Bob") as second:
            bob = second.next(Welcome)
            assert (second.link.url, second.ask(Rename("player")).code) == (first.link.url, "name_taken")
        first.ask(Rename("Ada"))
        for name, player in ((None, bob.player), ("ADA", first.link.welcome.player)):
            with Window(houses[1].endpoint, folder, name) as later:
                assert later.next(Welcome).player == player
    assert not (folder / "relays.json").exists()


@pytest.mark.parametrize("blow", ["SIGKILL", "SIGTERM"])
def test_a_house_that_dies_or_is_just_leaving_is_replaced(folder, blow):
    with Window(House(folder).endpoint, folder) as window:
        window.ask(Create("pig", ["me"]))
        before, first = window.next(State), pid_of(folder)
        os.kill(first, getattr(signal, blow, signal.SIGTERM))
        with Window(House(folder).endpoint, folder) as newcomer:
            window.wait_for(status("reconnecting"))
            after = window.next(State)
            wait_until(lambda: getattr(newcomer.ask(Mine()), "tables", None))
        assert (after.full, after.view, pid_of(folder) != first) == (True, before.view, True)


def test_a_damaged_database_is_reported_and_left_alone(folder):
    folder.mkdir()
    (folder / "dicehall.db").write_text("Dear diary. " * 100)
    with pytest.raises(Unreachable, match=r"dicehall\.db is damaged") as caught:
        House(folder).endpoint()
    assert "\n" not in caught.value.message
    assert (folder / "dicehall.db").read_text() == "Dear diary. " * 100


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    house = House(tmp_path / "file" / "data")
    house.start()
    with pytest.raises(Unreachable, match="cannot start in"):
        house.endpoint()


def test_a_house_that_nobody_comes_to_exits_having_loaded_nothing_heavy(folder):
    program = (
        "import sys; from relay_server import cli; from relay_server.house import serve;"
        "serve.FIRST_CLIENT_SECONDS = 0.01; cli.main(sys.argv[1:]);"
        "print({'alembic', 'argon2', 'numpy', 'prometheus_client'} & sys.modules.keys())"
    )
    command = [sys.executable, "-c", program, "--house", folder]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60).stdout == "set()\n"


async def test_only_the_key_makes_a_local_player(folder):
    endpoint = House(folder).endpoint()
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
            await Wire.open(endpoint.url, headers=headers)
    host = await Wire.guest(endpoint.url, "Ada", headers={"Authorization": f"Bearer {endpoint.key}"})
    door = relay_url((await host.ok("host"))["addresses"][0])
    guest = await Wire.guest(door, "Ada")
    assert guest.welcome["player"] != host.welcome["player"]
    assert (await (await Wire.open(door)).hello(token=host.welcome["token"]))["code"] == "bad_token"
    assert await guest.code("host", open=False) == "not_allowed"
    assert (await get(door, "/metrics"))[0] == 404

    table = (await host.ok("create", game="pig", seats=["me", "open"]))["table"]
    await guest.ok("join", table=table)
    await host.send({"t": "host", "open": False, "id": "close"})
    assert (await guest.next("notice"))["code"] == "host_away"
    assert await guest.receive() is None
    await host.ok("join", table=table)
    assert (await host.next("state", lambda push: push.get("full")))["ms_left"] is None


def test_a_guest_sees_the_host_go_and_plays_on_when_the_host_is_back(folder, tmp_path):
    with Window(House(folder).endpoint, folder, "Ada") as host:
        (address,) = host.ask(Host()).addresses
        info = host.ask(Create("ur", ["me", "open"])).info
        guest = Window(lambda: Endpoint(relay_url(address)), tmp_path / "guest", "Bob")
        guest.ask(Join(info.code))
        before = guest.next(State)
    with guest:
        notice = guest.next(Notice)
        assert (notice.code, guest.next(Status)) == ("host_away", Status("reconnecting", notice.message))
        with Window(House(folder).endpoint, folder) as host:
            assert host.ask(Host()).addresses == [address]
            host.ask(Join(info.table))
            mine = host.next(State)
            after = guest.next(State)
            assert (after.full, after.view) == (True, before.view)
            window, state = (host, mine) if after.to_act == (0,) else (guest, after)
            assert not hasattr(window.ask(Act(info.table, state.seat, state.seq, ("roll",))), "code")


async def test_a_guest_port_that_was_taken_gives_way_to_one_that_the_system_never_lends(tmp_path):
    async with relay_here(tmp_path) as relay:
        door = GuestDoor(relay, Admission(), "127.0.0.1", "guest_port")

        async def next_port():
            await door.open()
            await door.close()
            return door.port

        first = await next_port()
        with socket.create_server(("127.0.0.1", first)):
            second = await next_port()
        assert first != second == await next_port()
        assert all(20_000 <= port < 32_768 for port in (first, second))


async def test_with_no_port_to_be_had_the_host_is_told_why(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr("relay_server.house.guest_door.LASTING_PORTS", [taken.getsockname()[1]] * 8)
        async with relay_here(tmp_path) as relay:
            with pytest.raises(Refusal, match=r"cannot listen for guests: .*address"):
                await GuestDoor(relay, Admission(), "127.0.0.1", "guest_port").open()


def test_the_address_that_a_friend_is_likeliest_to_reach_comes_first():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "10.0.0.5"),
        ("wlan0", "192.168.1.7"),
    ]
    assert best_first(adapters) == ["192.168.1.7", "10.0.0.5", "172.17.0.1"]
    assert best_first(adapters[:1]) == ["127.0.0.1"]
