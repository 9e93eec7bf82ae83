"""Friends finding each other, each in a hall of their own, through a real relay on loopback."""

import random

import pytest

from client.scenes.table.live import sit_down
from shared_rules.protocol.requests import Join
from tests.relay_server.harness import RelayProcess


@pytest.fixture
def relay(tmp_path):
    with RelayProcess(tmp_path) as process:
        yield process


@pytest.fixture
def halls(window, tmp_path):
    """Makes players who each have their own computer."""
    from tests.client.driver import Driver

    made = []

    def make(name, url=None):
        made.append(Driver(window, tmp_path / name, tmp_path / name, url, name))
        return made[-1]

    yield make
    for driver in made:
        driver.close()


def top_name(player):
    return type(player.hall.top).__name__


def take_turns(players, most=10_000):
    """Returns when all see the result, or after so many picks."""
    rng, picks = random.Random(1), 0

    def someone_can_act():
        for player in players:
            player.tick(0.3)
        return any(player.deciding for player in players) or all(top_name(p) == "ResultCard" for p in players)

    while picks < most:
        players[0].until(someone_can_act)
        mover = next((player for player in players if player.deciding), None)
        if mover is None:
            return
        mover.take_window()
        mover.make_a_pick(rng, mover.click)
        picks += 1


def test_a_host_picks_the_game_from_a_list(player):
    player.click("account_group")
    player.choose("game")
    wanted = player.hall.top.games[5]
    player.click(("game", 5))
    assert (top_name(player), player.hall.top.game) == ("FriendsPage", wanted)


def test_a_guest_follows_the_hosts_invite_sees_them_go_and_plays_on_when_they_return(halls):
    from client.scenes.online.waiting import invite_to

    host = halls("Host")
    host.click("account_group")
    host.click("host")
    host.click("start")
    host.until(lambda: host.table and invite_to(host.table))
    host.render()
    host.click("copy")

    guest = halls("Guest")
    guest.click("account_group")
    guest.click("paste")
    guest.click("join")
    assert top_name(guest) == "SignInPage"
    guest.click("submit")
    guest.until(lambda: guest.table)
    take_turns([host, guest], 9)
    assert [seat.name for seat in guest.table.info.seats] == ["Host", "Guest"]

    host.take_window()
    host.window.on_close()
    assert host.hall.running and "You are hosting" in host.hall.top.text
    host.click("Quit")
    host.close()
    guest.until(lambda: guest.hall.session.trouble.startswith("Host away"))

    host = halls("Host")
    host.click("play")
    host.until(lambda: host.seated and host.hall.session.addresses)
    guest.until(lambda: not guest.hall.session.trouble)
    before = host.table.feed.latest[0].seq
    take_turns([host, guest], 20)
    assert host.table.feed.latest[0].seq > before


def test_two_players_meet_in_the_lobby_outlast_a_crash_check_the_dice_and_play_again(halls, relay):
    ada, bo, cy = (halls(name, relay.url) for name in ("Ada", "Bo", "Cy"))
    ada.sit("liars_dice", ["me", "open"], private=False)
    for player in (bo, cy):  # the second comes too late for a seat, and watches
        player.take_window()
        player.click("account_group")
        player.until(lambda player=player: player.hall.top.listing.tables)
        player.click(ada.table.info.table)
        player.until(lambda player=player: player.seated)
    assert (bo.table.seating.mine, cy.table.seating.mine) == ((1,), ())
    take_turns([ada, bo], 6)

    relay.kill()
    for player in (ada, bo):
        player.until(lambda player=player: player.hall.session.trouble)
    assert "Offline" in ada.hall.canvas().status
    relay.start()
    for player in (ada, bo):
        player.until(lambda player=player: not player.hall.session.trouble)
    assert "Online" in ada.hall.canvas().status
    take_turns([ada, bo])
    cy.until(lambda: top_name(cy) == "ResultCard")
    assert ada.table.top.shown.result == bo.table.top.shown.result == cy.table.top.shown.result

    ada.take_window()
    ada.click("history")
    ada.until(lambda: ada.hall.top.fairness.sound)
    assert "Your own salt was mixed in" in ada.hall.top.fairness.detail
    ada.button("b")

    first = ada.table.info.table
    for player in (ada, bo):
        player.take_window()
        player.click("rematch")
        player.until(lambda player=player: player.table and player.table.info.table != first)
    take_turns([ada, bo], 2)
    assert ada.table.info.table == bo.table.info.table


def test_a_relay_that_is_not_there_is_explained_and_the_house_takes_over(halls, relay):
    from client.scenes.online.sign_in import SignInPage

    player = halls("Ada")
    relay.kill()
    player.hall.open(SignInPage(player.hall, relay.url))
    player.click("submit")
    player.until(lambda: getattr(player.hall.top, "title", "") == "Could not connect")
    player.until(lambda: player.hall.session.welcome)
    assert player.hall.session.at_house


def test_a_password_is_not_sent_in_the_clear_unasked(player, monkeypatch):
    from client.scenes.online.sign_in import SignInPage

    dialled = []
    monkeypatch.setattr(player.hall.session, "connect", lambda *where: dialled.append(where))
    player.hall.open(page := SignInPage(player.hall, "relay.invalid"))
    page.password.text = "correct horse"
    player.click("submit")
    assert "not encrypted" in player.hall.top.text
    player.button("a")
    assert not dialled


def test_a_wrong_address_returns_to_the_relay_that_i_was_at(halls, relay, tmp_path):
    from client.scenes.online.sign_in import travel

    (tmp_path / "gone").mkdir()
    with RelayProcess(tmp_path / "gone") as gone:
        player = halls("Ada", relay.url)
    me = player.hall.session.player
    travel(player.hall, gone.url, "Ada")
    player.until(lambda: getattr(player.hall.top, "title", "") == "Could not connect")
    player.until(lambda: player.hall.session.welcome)
    assert (player.hall.session.url, player.hall.session.player) == (relay.url, me)


def test_after_a_restart_a_guest_is_offered_the_way_back_to_their_table(halls, relay):
    from client.scenes.online.sign_in import offer_return

    before = halls("Ada", relay.url)
    before.sit("ur", ["me", "open"])
    before.close()
    after = halls("Ada")
    offer_return(after.hall)
    after.click("Go back to it")
    after.until(lambda: after.hall.screens[0].unfinished)
    assert after.hall.screens[0].unfinished[0].table == before.table.info.table


def test_going_to_the_hall_turns_down_a_rematch_and_the_asker_is_told(halls, relay):
    from client.scenes.table.live import sit_down
    from shared_rules.protocol.requests import Join

    ada, bo = halls("Ada", relay.url), halls("Bo", relay.url)
    ada.sit("liars_dice", ["me", "open"], clock=False)
    sit_down(bo.hall, Join(ada.table.info.code))
    take_turns([ada, bo])
    ada.take_window()
    ada.click("rematch")
    ada.until(lambda: ada.table.info.status == "waiting")
    assert ada.table.seating.status(1) == "Asked to play again"
    bo.take_window()
    bo.until(lambda: bo.table.info.rematch)
    bo.click("hall")
    ada.until(lambda: "Bo has turned down the rematch." in ada.hall.toasts.shown)


def test_a_host_with_no_name_yet_is_asked_for_one(halls):
    host = halls("Player")
    host.click("account_group")
    host.click("host")
    host.type("zoe")
    host.click("submit")
    host.until(lambda: top_name(host) == "GamePage")
    assert host.hall.session.name == "zoe"


def test_a_minded_seat_is_taken_back_and_a_stalled_game_claimed_from_the_table(player, monkeypatch):
    from msgspec.structs import replace

    from shared_rules.protocol.replies import Table
    from shared_rules.protocol.requests import Claim, Reclaim

    player.sit("ur", ["me", "me"], seed=1)
    player.wait_for_my_move()
    table, sent = player.table, []
    monkeypatch.setattr(player.hall.session, "send", sent.append)
    table.couch.hands[table.choosing.picker.seat].put_down()
    info = table.info
    for name, changes in (
        ("reclaim", {"seats": [replace(seat, level="easy") for seat in info.seats]}),
        ("claim", {"claim_at": 1}),
    ):
        table.on_reply(Table(replace(info, **changes)))
        player.hall.redraw()
        player.click(name)
    assert sent == [Reclaim(info.table), Claim(info.table)]


def test_a_rival_watches_the_dice_tables_line_being_dragged_and_no_move_is_made(halls, relay):
    ada, bo = (halls(name, relay.url) for name in ("Ada", "Bo"))
    ada.sit("dice_table", ["me", "open"], clock=False)
    sit_down(bo.hall, Join(ada.table.info.table))

    def both_until(condition):
        ada.until(lambda: bo.tick(0.3) or ada.tick(0.3) or condition())

    both_until(lambda: ada.seated and bo.seated and (ada.deciding or bo.deciding))
    setter, rival = (ada, bo) if ada.deciding else (bo, ada)
    setter.take_window()
    layout, seq = setter.table.top.scene.layout, setter.table.feed.latest[setter.table.feed.lead].seq
    setter.drag((layout.x_of(50), layout.scale.cy), (layout.x_of(70), layout.scale.cy))
    both_until(lambda: rival.table.top.scene.line == 70)
    setter.steer_to("line")
    setter.push("left")
    both_until(lambda: rival.table.top.scene.line == 69)
    assert setter.table.feed.latest[setter.table.feed.lead].seq == seq
    setter.choose("fix")
    both_until(lambda: rival.deciding)
    assert rival.table.top.shown.line == rival.table.top.scene.line == 69
