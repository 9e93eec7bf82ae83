"""The settings page, the bindings, and the cabinet."""

import numpy as np
import pytest

from client.input.bindings import KEYS, Bindings
from client.settings import SettingsFile


@pytest.fixture
def settings(player):
    from client.scenes.settings import SettingsPage

    player.hall.open(page := SettingsPage(player.hall))
    return page


def test_keys_turn_through_every_tab_and_a_gamepad_reaches_all_of_each(player, settings):
    from client.scenes.settings.page import TABS

    name = settings.name.text
    for tab in TABS:
        assert settings.tab == tab.id
        assert {spot.key for spot in player.hall.canvas().reachable()} <= player.routes().keys()
        player.type("e")
    assert (settings.tab, settings.name.text) == (TABS[0].id, name)


def test_a_rebound_key_works_and_shows_in_the_hints_until_it_is_reset(player, settings, tmp_path):
    player.click(("tab", "controls"))
    player.click(("keys", "previous"))
    player.type("z")
    assert SettingsFile(tmp_path).now.keys == {"previous": "Z"}
    assert player.hall.canvas().glyph("previous").text == "Z"
    player.type("q")
    assert settings.tab == "controls"
    player.type("z")
    assert settings.tab == "display"
    player.click(("tab", "controls"))
    player.click(("reset", "keys"))
    assert player.hall.canvas().glyph("previous").text == "Q"


def test_a_button_in_use_trades_places(player, settings):
    player.choose(("tab", "controls"))
    player.choose(("buttons", "confirm"))
    player.button("b")
    assert player.hall.top is settings
    assert [player.hall.canvas().glyph(intent).text for intent in ("confirm", "back")] == ["B", "A"]
    player.button("a")
    assert settings not in player.hall.screens


def test_waiting_for_a_button_gives_up_by_itself(player, settings):
    player.choose(("tab", "controls"))
    player.choose(("buttons", "menu"))
    player.tick(7)
    assert player.hall.top is settings and not player.hall.settings.buttons


def test_no_edit_of_the_file_leaves_an_intent_without_a_key():
    bindings = Bindings.saved({"confirm": "X", "back": "X", "menu": "", "nonsense": "Y"}, {})
    assert {bindings.of_key(name, typing=False) for name in bindings.keys.values()} == set(KEYS)


def test_a_letter_that_steers_still_types():
    bindings = Bindings.saved({"up": "W"}, {})
    assert [bindings.of_key("W", typing) for typing in (False, True)] == ["up", None]
    assert bindings.of_key("UP", typing=True) == "up"


@pytest.mark.parametrize(("typed", "kept"), [("localhost:9", "localhost:9"), ("not an address", "")])
def test_only_a_sound_relay_address_is_kept(player, settings, typed, kept):
    settings.relay.text = typed
    player.button("b")
    assert player.hall.settings.relay == kept
    assert bool(player.hall.toasts.shown) == (not kept)


def test_a_faulty_relay_in_the_file_starts_at_the_house():
    from client.commands.hub import usual_relay

    file = SettingsFile(None)
    file.override(relay="not an address")
    assert usual_relay(file) is None and "own hall" in file.problem


def test_the_window_takes_the_size_chosen(player, settings, monkeypatch):
    sizes = []
    monkeypatch.setattr(player.window, "set_size", lambda *size: sizes.append(size))
    player.click(("tab", "display"))
    player.click(("window", 1))
    player.window.on_update(0)
    assert sizes == [(960, 540)]


def inked(style, ink="#b4bde4"):
    from client.sprites.pen import bake

    image = bake(lambda pen: pen.text("Handsome player", 0, 0, 15, ink), 4, style).image
    return image.crop(image.getbbox())


def test_large_text_is_taller_and_no_longer():
    from client.sprites.style import Style

    usual, large = inked(Style()), inked(Style(text_size=128))
    assert large.height > 1.25 * usual.height
    assert large.width <= usual.width + 4


def test_high_contrast_makes_quiet_text_white_on_black():
    from client.sprites.style import Style

    pixels = np.array(inked(Style(high_contrast=True)))
    solid = pixels[pixels[..., 3] > 200][:, :3]
    assert solid.max(axis=0).min() > 240 and solid.min() < 10


@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_label_of_an_empty_box_does_not_look_typed(player, high_contrast):
    player.hall.settings_file.override(high_contrast=high_contrast)
    player.click("magnify")

    def most_red_in_the_box():
        player.hall.redraw()
        player.render()
        box = player.spot("Search games").rect
        x, y = map(round, player.window.renderer.to_window((box.x + 56, box.cy + 8)))
        return max(player.window.ctx.screen.read(viewport=(x, y, 60, 16), components=3)[::3])

    empty = most_red_in_the_box()
    player.type("search games")
    assert 100 < empty < 180 < 235 < most_red_in_the_box()


def test_the_cabinets_deck_works_and_its_bulbs_rest_with_the_table(player):
    from client.scenes.rules import RulesPage
    from client.scenes.table.cabinet_art import GLASS, paint_bulb

    def bulbs():
        player.hall.redraw()
        return [item.alpha for item in player.hall.canvas().items if item[0] is paint_bulb]

    player.hall.change_settings(layout="cabinet")
    player.sit("pig", ["me", "me"], seed=1, clock=False)
    player.wait_for_my_move()
    assert GLASS.holds(player.spot("roll").rect.at(1, 1))
    resting = bulbs()
    player.tick(0.5)
    assert bulbs() == resting
    player.click("roll")
    player.until(lambda: bulbs() != resting, step=0.1)
    player.wait_for_my_move()
    player.render()
    player.click(("hint", "help"))
    assert isinstance(player.hall.top, RulesPage)


def test_the_cabinets_hint_button_is_on_the_deck_beside_the_others(player):
    from client.scenes.coach.hint import HintCard
    from client.scenes.table.cabinet import BUTTONS, READOUT
    from client.scenes.table.cabinet_art import DECK

    player.hall.change_settings(layout="cabinet")
    player.sit("pig", ["me", "easy"], seed=1, clock=False)
    player.wait_for_my_move()
    rect = player.spot("hint").rect
    assert BUTTONS["menu"].right <= rect.x < rect.right <= READOUT.x and DECK.holds(rect.at(1, 1))
    player.click("hint")
    assert isinstance(player.hall.top, HintCard)


def test_the_cabinets_stick_says_when_it_aims(player):
    from client.scenes.table.cabinet_art import paint_label

    player.hall.change_settings(layout="cabinet")
    player.sit("pippily", ["me", "easy"], seed=1)
    player.wait_for_my_move()
    player.push("left")
    assert "Aim" in [item.args[0] for item in player.hall.canvas().items if item[0] is paint_label]


def test_reduced_motion_stills_the_bulbs_of_a_table_under_way(player):
    from client.scenes.table.cabinet_art import paint_bulb

    def bulbs():
        player.hall.redraw()
        return [item.alpha for item in player.hall.canvas().items if item[0] is paint_bulb]

    player.hall.change_settings(layout="cabinet")
    player.sit("pig", ["me", "me"], clock=False)
    player.wait_for_my_move()
    player.hall.change_settings(reduced_motion=True)
    resting = bulbs()
    player.table.top.animator.in_motion += 0.3
    assert bulbs() == resting


@pytest.mark.parametrize("staked", [False, True])
@pytest.mark.parametrize("seats", range(1, 9))
def test_every_plate_fits_behind_the_glass(seats, staked):
    from client.scenes.table.cabinet import Cabinet
    from client.scenes.table.cabinet_art import GLASS
    from client.scenes.table.seating import Seating
    from shared_rules.protocol.replies import SeatInfo

    cabinet = Cabinet(Seating([SeatInfo("person")] * seats), SettingsFile(None), staked)
    assert all(GLASS.holds(plate.at(0, 0)) and plate.h >= 40 for plate in cabinet.plates)
    assert cabinet.plates[-1].bottom < (cabinet.pot or cabinet.prompt).y
    assert bool(cabinet.pot) == (staked and seats < 8)
