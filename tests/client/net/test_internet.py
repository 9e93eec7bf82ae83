"""A house that is open to the internet, and the guest who pins it. All of it runs on loopback."""

import asyncio
import os
import stat
from contextlib import asynccontextmanager

import pytest

from client.net.address import Endpoint, make_invite, pinned_url, read_invite, relay_url
from client.net.connection import RelayClient
from client.net.errors import Refused, Unreachable
from client.net.link import Status
from client.net.memory import Memory
from relay_server.admission import Admission
from relay_server.door import Door
from relay_server.house import internet
from relay_server.house.certificate import load_or_make
from relay_server.house.hosting import REMINDER, Hosting
from relay_server.relay import open_relay
from shared_rules.protocol.refusal import Refusal
from shared_rules.protocol.replies import Notice, Reach
from shared_rules.protocol.requests import Create, Host, Internet, Join, Locals
from tests.relay_server.stand_in_router import PUBLIC, StandInRouter

PIN = "abcdefghijklmnopqrstuvwxyz234567abcdefghijklmnopqrsa"


@pytest.fixture
def router(monkeypatch):
    with StandInRouter() as router:
        monkeypatch.setenv("DICEHALL_ROUTER", router.address)
        monkeypatch.setattr("relay_server.house.discovery.ROUNDS", 60)
        yield router


@asynccontextmanager
async def house_in(folder):
    """Yields the host's client and the relay."""
    async with open_relay(folder / "house.db", workers=1, grace=60_000) as relay:
        hosting, door = Hosting(relay, folder), Door(relay, Admission(key="key"))
        relay.handlers |= hosting.handlers
        endpoint = Endpoint(f"ws://127.0.0.1:{await door.open('127.0.0.1', 0)}/ws", "key")
        try:
            async with RelayClient(endpoint, name="Ada") as host:
                yield host, relay
        finally:
            await asyncio.gather(hosting.close(), door.close(Notice("shutting_down", "")))


async def reached(client, state, kind=Reach):
    async for push in client:
        if isinstance(push, kind) and push.state == state:
            return push
    raise AssertionError(f"never {state}")


async def opened(host):
    await host.request(Internet())
    return await reached(host, "open")


def through(router, reach, pin=None):
    """Where the router would forward a guest who dials the public address."""
    entry = router.table[int(reach.address.rpartition(":")[2])]
    return pinned_url(f"{entry.client}:{entry.port}", pin or reach.pin)


async def test_a_guest_from_the_internet_is_limited_like_any_stranger_until_hosting_stops(router, tmp_path):
    async with house_in(tmp_path) as (host, relay):
        await host.request(Host())
        assert not router.searches and not (tmp_path / "house.pem").exists()
        reach = await opened(host)
        url = through(router, reach)
        assert reach.address.startswith(f"{PUBLIC}:")
        table = await host.request(Create("pig", ["me", "open"]))
        async with RelayClient(url, name="Bo") as guest:
            assert (await guest.request(Join(table.info.code))).seats == (1,)
            (session,) = relay.services.presence.of(guest.welcome.player)
            assert session.caller == ("127.0.0.1", False)
            for request in (Internet(open=False), Host(open=False), Locals()):
                with pytest.raises(Refused) as caught:
                    await guest.request(request)
                assert caught.value.code == "not_allowed"
        with pytest.raises(Refused) as caught:
            await RelayClient(url, token=host.welcome.token).connect()
        assert caught.value.code == "bad_token"
        with pytest.raises(Unreachable):
            await RelayClient(url.partition("#")[0].replace("wss", "ws"), name="Cy").connect()
        await host.request(Host(open=False))
        assert not router.table and await reached(host, "closed") == Reach()


async def test_a_second_window_learns_that_the_port_is_open_and_can_close_it(router, tmp_path):
    async with house_in(tmp_path) as (host, _):
        reach = await opened(host)
        async with RelayClient(host.endpoint, name="Cy") as second:
            assert await reached(second, "open") == reach
            await second.request(Internet(open=False))
        assert await reached(host, "closed") == Reach() and not router.table


async def test_another_certificate_is_refused_before_a_request_is_sent(router, tmp_path, monkeypatch):
    async with house_in(tmp_path) as (host, _):
        url, requests = through(router, await opened(host), PIN), []
        monkeypatch.setattr(Admission, "admit", requests.append)
        with pytest.raises(Refused, match="its certificate differs") as caught:
            await RelayClient(url, token="secret").connect()
        assert caught.value.code == "wrong_certificate" and not requests


async def test_a_guest_is_the_same_player_after_a_restart_which_opens_nothing_unasked(router, tmp_path):
    memory = Memory(tmp_path / "guest")
    async with house_in(tmp_path) as (host, _):
        first = await opened(host)
        async with RelayClient(through(router, first), name="Bo", memory=memory) as guest:
            player = guest.welcome.player
    assert not router.table
    router.public = "203.0.113.8"
    async with house_in(tmp_path) as (host, _):
        await host.request(Host())
        assert (await reached(host, "closed")).message == REMINDER and not router.table
        second = await opened(host)
        assert (second.pin, second.address) == (first.pin, first.address.replace(PUBLIC, router.public))
        async with RelayClient(through(router, second), memory=memory) as guest:
            assert guest.welcome.player == player
            await host.request(Internet(open=False))
            assert "host is away" in (await reached(guest, "reconnecting", Status)).message


async def test_renewal_outlasts_a_router_that_restarts_with_a_new_address(router, tmp_path, monkeypatch):
    monkeypatch.setattr(internet, "RENEW_SECONDS", 0.01)
    monkeypatch.setattr(internet, "RETRY_SECONDS", 0.01)
    async with house_in(tmp_path) as (host, _):
        await opened(host)
        router.public = ""
        assert (await reached(host, "lapsed")).obstacle == "no_address"
        router.table.clear()
        router.public = "203.0.113.8"
        assert (await reached(host, "open")).address.startswith("203.0.113.8:") and router.table
        router.refuses["DeletePortMapping"] = 501
        await host.request(Internet(open=False))
        assert "lapses within an hour" in (await reached(host, "closed")).message


async def test_when_the_router_refuses_a_typed_address_gives_a_pinned_way_in(router, tmp_path):
    router.refuses["AddPortMapping"] = 606
    async with house_in(tmp_path) as (host, _):
        await host.request(Internet())
        assert (await reached(host, "failed")).obstacle == "refused"
        await host.request(Internet(address=" Me.Example:7000 "))
        reach = await reached(host, "open")
        assert reach.address == "me.example:7000" and not router.table
        async with RelayClient(pinned_url(reach.forward_to, reach.pin), name="Bo") as guest:
            assert guest.welcome.name == "Bo"


@pytest.mark.parametrize(
    "typed", ["", "a b", "1.2.3", "1.2.3.256", "a:0", "a:70000", "::1", "a/b", "a" * 200]
)
def test_a_typed_address_must_be_one(typed):
    with pytest.raises(Refusal, match="IPv4 address or a name"):
        internet.read_address(typed)


def test_the_certificate_is_kept_private_and_replaced_only_if_damaged(tmp_path):
    path = tmp_path / "house.pem"
    pin = load_or_make(path).pin
    assert os.name == "nt" or stat.S_IMODE(path.stat().st_mode) == 0o600
    assert load_or_make(path).pin == pin
    path.write_bytes(path.read_bytes()[:-100])
    assert load_or_make(path).pin != pin and path.with_suffix(".damaged").exists()


def test_an_invite_carries_its_pin_and_a_damaged_pin_is_never_dropped():
    url = pinned_url(f"{PUBLIC}:41238", PIN)
    invite = make_invite(url, "K7QM2X")
    assert invite == f"dicehall://{PUBLIC}:41238/K7QM2X?pin={PIN}"
    assert read_invite(f"Come! <{invite}>.") == read_invite(invite.upper()) == (url, "K7QM2X")
    for damaged in (invite[:-1], f"{invite}a", invite.replace(PIN, ""), invite.replace("abc", "a1c")):
        with pytest.raises(ValueError, match="cut off"):
            read_invite(damaged)
    with pytest.raises(ValueError, match="not a relay's address"):
        relay_url(url.replace("wss", "ws"))


def test_a_token_follows_the_certificate_and_not_the_address(tmp_path):
    memory, old, new = Memory(tmp_path), pinned_url("a.example:1", PIN), pinned_url("b.example:2", PIN)
    memory.keep_token(old, "id", "Bo", "token")
    assert (memory.token(new, None), memory.name_at(new)) == ("token", "Bo")
    for other in (old.replace("abc", "cba"), old.partition("#")[0]):
        assert memory.token(other, None) is None
    memory.keep_token(new, "id", "Bo", "token")
    assert memory.relays() == [(new, "Bo")]
