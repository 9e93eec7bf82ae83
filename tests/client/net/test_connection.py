import asyncio
import socket
from dataclasses import replace

import pytest

from client.net.connection import RelayClient
from client.net.errors import Refused, Unreachable
from client.net.memory import Memory
from client.net.status import Status
from client.net.typed import events_of, view_of
from examples import online_bot
from shared_rules import Match
from shared_rules.engine import GoesFirst
from shared_rules.engine.dice import commitment
from shared_rules.protocol.replies import Notice, State, Table, Welcome
from shared_rules.protocol.requests import (
    Act,
    Chat,
    Create,
    Detach,
    Fetch,
    Join,
    Leave,
    Mine,
    Password,
    Pause,
    Rename,
    Watch,
)
from tests.relay_server.harness import PATIENCE, lasting_port, relay_here
from tests.shared_rules.table.toys import Count


async def coming(client, kind, where=lambda push: True):
    async for push in client:
        if isinstance(push, kind) and where(push):
            return push
    raise AssertionError("the pushes ended")


async def code_of(request):
    with pytest.raises(Refused) as caught:
        await request
    return caught.value.code


@pytest.mark.parametrize("game", ["pig", "crosswise"])
async def test_two_example_bots_find_each_other_and_finish(url, capsys, game):
    await asyncio.gather(online_bot.play(url, game, "Robo"), online_bot.play(url, game, "Otto"))
    lines = capsys.readouterr().out.splitlines()
    assert sorted(line.split()[0] for line in lines) == ["Otto", "Robo"]
    assert any(" won " in line for line in lines)


async def test_the_client_salts_the_dice_and_remembers_the_promise(tmp_path, monkeypatch):
    monkeypatch.setattr("shared_rules.table.waiting.SALT_WAIT", PATIENCE * 1000)
    async with (
        relay_here(tmp_path) as relay,
        RelayClient(relay.url, name="Ada", memory=Memory(tmp_path)) as ada,
    ):
        table = (await ada.request(Create("pig", ["me", "me"]))).table
        state = await coming(ada, State)
        assert view_of("pig", state).banked == [0, 0]
        assert events_of("pig", state) == [GoesFirst(state.to_act[0])]
        await ada.request(Leave(table))
        setup = Match.replay((await ada.request(Fetch(table))).record).setup
    assert Memory(tmp_path).promise(table) == (commitment(setup.seed), *setup.salts)


async def test_the_client_gives_its_rules_version(url, monkeypatch):
    async with RelayClient(url, name="Ada") as ada, RelayClient(url, name="Bob") as bob:
        code = (await ada.request(Create("count", ["me", "open"]))).info.code
        monkeypatch.setattr(Count, "info", replace(Count.info, version=2))
        for request in (Join(code), Watch(code), Create("count", ["me", "me"])):
            assert await code_of(bob.request(request)) == "relay_outdated"


async def test_what_cannot_be_sent_is_refused_and_not_left_waiting(url):
    async with RelayClient(url, name="Ada") as ada:
        assert await code_of(ada.request(Chat("table", "x" * 100_000))) == "too_large"
        for seed in (2**63, 2**70, object()):
            assert await code_of(ada.request(Create("pig", ["me"], seed=seed))) == "malformed"
        assert await code_of(ada.request(Create("pog", ["me"]))) == "bad_setup"


async def test_a_token_is_remembered_through_a_rename_and_a_wrong_one_is_reported(url, tmp_path):
    memory = Memory(tmp_path)
    async with RelayClient(url, name="Ida", memory=memory) as first:
        await first.request(Rename("Ida B"))
        await first.request(Password("correct horse"))
    assert memory.relays() == [(url, "Ida B")]
    async with RelayClient(url, memory=memory) as second:
        assert second.welcome == first.welcome
    memory.keep_token(url, first.welcome.player, "Ida B", "wrong")
    assert await code_of(RelayClient(url, name="Ida B", memory=memory).connect()) == "bad_token"
    assert memory.token(url, "Ida B") == "wrong"
    async with RelayClient(url, name="Ida B", password="correct horse", memory=memory) as third:
        assert memory.token(url, "Ida B") == third.welcome.token


async def test_a_relay_that_is_not_there_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unheard.getsockname()[1]}"
        with pytest.raises(Unreachable, match=f"Cannot reach {place}: "):
            await RelayClient(place, name="Ada").connect()


@pytest.mark.parametrize("lost", ["the move", "its answer"])
async def test_a_move_cut_off_by_a_drop_is_resent_and_applies_once(tmp_path, lost):
    async with relay_here(tmp_path) as relay, RelayClient(relay.url, name="Ada") as ada:
        await ada.request(Create("sealed", ["me", "me"]))
        state, handle, seen = await coming(ada, State), relay.handlers[Act], []

        async def drop_first(session, act):
            seen.append(act)
            if len(seen) == 1:
                session.drop()
            if len(seen) > 1 or lost == "its answer":
                await handle(session, act)

        relay.handlers[Act] = drop_first
        await ada.act(state, ("pencil", 3))
        assert seen[0] == seen[1]
        assert len(relay.rooms.get(state.table).table.match.steps) == 1


async def test_offline_requests_fail_at_once_and_the_tables_come_back_in_full(tmp_path):
    async with relay_here(tmp_path, port=lasting_port()) as relay:
        ada = RelayClient(relay.url, name="Ada")
        await ada.connect()
        closed = (await ada.request(Create("count", ["me", "me"]))).table
        await ada.request(Detach(closed))
        table = (await ada.request(Create("count", ["me", "easy"]))).table
        state = await coming(ada, State, lambda push: push.table == table)
        await ada.request(Pause(table, True))
    assert await coming(ada, Status) == Status("reconnecting", "The test is over.")
    assert await code_of(ada.act(state, ("step",))) == await code_of(ada.request(Mine())) == "offline"
    async with relay_here(tmp_path, port=relay.port):
        assert (await coming(ada, Welcome)).player == ada.welcome.player
        back = await coming(ada, State)
        assert (back.table, back.full, back.view) == (table, True, state.view)
        assert await coming(ada, Table, lambda push: push.info.paused)
        await ada.close()


async def test_a_seat_taken_elsewhere_is_not_fought_over(tmp_path):
    async with relay_here(tmp_path) as relay, RelayClient(relay.url, name="Ada") as older:
        table = (await older.request(Create("count", ["me", "me"]))).table
        (session,) = relay.services.presence.of(older.welcome.player)
        async with RelayClient(relay.url, token=older.welcome.token) as newer:
            await newer.request(Join(table))
            await coming(older, Notice)
            session.drop()
            await coming(older, Welcome)
            await older.request(Mine())
            await newer.act(await coming(newer, State, lambda push: push.seat == 0), ("step",))


async def test_reconnecting_ends_when_the_relay_no_longer_knows_me(tmp_path):
    async with relay_here(tmp_path, port=lasting_port()) as relay:
        ada = RelayClient(relay.url, name="Ada")
        await ada.connect()
    async with relay_here(tmp_path / "wiped", port=relay.port):
        last = [push async for push in ada][-1]
        assert (last.state, last.code) == ("failed", "bad_token")
    await ada.close()
