"""Two halls, a real house relay and a stand-in router, all on loopback."""

from client.net.address import read_invite
from shared_rules.protocol.replies import Reach
from tests.client.test_online import halls, take_turns
from tests.relay_server.harness import wait_until
from tests.relay_server.stand_in_router import PUBLIC, StandInRouter

__all__ = ["halls"]


def test_a_host_opens_a_port_by_gamepad_a_guest_plays_through_it_and_quitting_closes_it(halls, monkeypatch):
    with StandInRouter() as router:
        monkeypatch.setenv("DICEHALL_ROUTER", router.address)
        host = halls("Host")
        host.sit("pig", ["me", "open"], clock=False)
        host.until(lambda: host.hall.session.addresses)
        host.choose("internet")
        assert not router.searches
        host.choose("first")
        host.until(lambda: host.hall.session.reach.state == "open")
        host.choose("first")
        invite = host.hall.paste_text()
        host.button("b")
        ((outside, entry),) = router.table.items()
        assert read_invite(invite)[0] == f"wss://{PUBLIC}:{outside}/ws#{host.hall.session.reach.pin}"

        guest = halls("Guest")
        guest.hall.copy_text(invite.replace(f"{PUBLIC}:{outside}", f"127.0.0.1:{entry.port}"))
        for control in ("account_group", "paste", "join", "submit"):
            guest.click(control)
        guest.until(lambda: guest.seated)
        host.until(lambda: host.seated)
        take_turns([host, guest], 2)
        assert [seat.name for seat in guest.table.info.seats] == ["Host", "Guest"]

        host.close()
        guest.until(lambda: guest.hall.session.trouble.startswith("Host away"))
        wait_until(lambda: not router.table)


def test_every_state_is_drawn_within_reach_of_a_gamepad(player):
    from client.scenes.online.internet import HEADINGS, InternetPage
    from tests.client.walker import Walker

    is_open = Reach("open", f"{PUBLIC}:41238", "a" * 52)
    failures = [Reach("failed", obstacle=obstacle, message="Why.") for obstacle in HEADINGS]
    player.hall.open(InternetPage(player.hall, "K7QM2X"))
    for reach in (Reach(), Reach("asking"), is_open, *failures):
        player.hall.session.reach = reach
        player.hall.redraw()
        Walker(player, set()).look()


def test_a_kiosk_never_offers_it(window):
    from types import SimpleNamespace

    from client.kiosk.hall import KioskHall
    from client.scenes.online.internet import offers_internet

    hall = KioskHall.__new__(KioskHall)
    hall.session = SimpleNamespace(at_house=True)
    assert not offers_internet(hall)
