"""A table at a relay, from the waiting room to the result."""

from functools import partial
from typing import TYPE_CHECKING

from client.scenes.chat.talk import Talk
from client.scenes.coach.tutor import Tutor
from client.scenes.night.art import draw_curtain_raiser
from client.scenes.online.stakes import is_cash, money_terms
from client.scenes.online.waiting import copy_invite, draw_waiting_room
from client.scenes.rules import RulesPage
from client.scenes.table.arriving import sit_down
from client.scenes.table.cabinet import frame_for
from client.scenes.table.choosing import Choosing
from client.scenes.table.couch import Couch
from client.scenes.table.feed import Feed
from client.scenes.table.frame import onlooker_prompt
from client.scenes.table.history import HistoryPage
from client.scenes.table.pause import pause_menu
from client.scenes.table.playhead import Playhead
from client.scenes.table.result import ResultCard
from client.scenes.table.seating import Seating
from client.scenes.table.switch import offer_switch
from client.scenes.table.tabletop import Tabletop
from client.scenes.table.targets import Prompt
from client.scenes.table.turn_clocks import TurnClocks
from client.scenes.table.verbs import TableVerbs
from client.sprites.geometry import Point
from client.ui.canvas import Canvas, Spot
from client.ui.screen import Screen
from shared_rules.engine import Event, Seat
from shared_rules.protocol import requests
from shared_rules.protocol.replies import (
    Error,
    Gestured,
    Notice,
    Reply,
    Said,
    State,
    Table,
    TableInfo,
    Tick,
)

if TYPE_CHECKING:
    from client.hall import Hall

__all__ = ["LiveTable", "sit_down"]

GUARD_SECONDS = 0.3  # after a skip, so that an impatient press cannot make a move unseen
CATCH_UP_AFTER = 12  # views waiting to be shown at an online table


class LiveTable(Screen):
    def __init__(self, hall: "Hall", info: TableInfo, mine: tuple[Seat, ...]) -> None:
        super().__init__(hall)
        self.info = info
        self.seating = Seating(info.seats, mine)
        self.frame = frame_for(
            self.seating, hall.settings_file, staked=bool(info.stake) and not is_cash(info)
        )
        self.feed = Feed(info.game, mine)
        self.feed.pause(info.paused)
        self.playhead = Playhead() if self.feed.rules.info.realtime else None
        self.top: Tabletop | None = None  # until the first state
        self.couch, self.talk, self.coach = Couch(self), Talk(self), Tutor(self)
        self.eye = None if self.feed.curtained else self.feed.lead
        self._asked_to_pause = info.paused
        self._result_shown = False
        self._guard = 0.0
        self._clocks, self._verbs = TurnClocks(self), TableVerbs(self)
        self._gesture: Gestured | None = None  # it waits for the events before it to be shown
        self._jotted: dict[str, int] = {}  # the scene's jottings, as last saved
        self.rematch_taken = False

    @property
    def choosing(self) -> Choosing | None:
        return self.couch.lead

    @property
    def awaits_a_friend(self) -> bool:
        """A challenge is in play with its other seat still open."""
        return bool(self.info.lapses_at) and any(seat.kind == "open" for seat in self.info.seats)

    # What the relay says

    def on_reply(self, reply: Reply) -> None:
        match reply:
            case State(table=self.info.table) if self.playhead:
                self.playhead.hold(reply)
                self._play_on(0)
            case State(table=self.info.table):
                self._take(reply)
            case Tick(table=self.info.table) if self.playhead:
                self.playhead.hear(reply.tick)
            case Said(table=self.info.table):
                self.talk.hear(reply)
            case Gestured(table=self.info.table):
                self._gesture = reply
            case Table(info=TableInfo(table=self.info.table) as info):
                for before, now in zip(self.info.seats, info.seats, strict=True):
                    if before.invited and now.kind == "open":
                        self.hall.toast(f"{before.name} has turned down the rematch.")
                self.info, self.seating.seats = info, info.seats
                self.feed.pause(info.paused)
                if info.status == "closed":
                    self.hall.toast(info.note or "The table was closed.")
                    self.close()
            case Notice(code="seat_taken", table=self.info.table):
                self.close()

    def _take(self, state: State) -> None:
        events, self._gesture = self.feed.take(state), None
        if events is not None:
            self._show(state, events)
        for hand in self.couch.hands.values():
            hand.hear(events, state.full)
        if self.top and self.top.scene.open_buzzers and len(self.seating.mine) > 1:
            self._guard = GUARD_SECONDS  # or a double click would answer for the next person too

    def _play_on(self, seconds: float) -> bool:
        """True if the moment on show changed."""
        if self.playhead is None:
            return False
        for state in self.playhead.advance(seconds):
            self._take(state)
        if self.top is None or self.top.scene.tick == self.playhead.tick:
            return False
        self.top.scene.tick = self.playhead.tick
        return True

    def _show(self, state: State, events: list[Event]) -> None:
        feed, due = self.feed, self.feed.due()
        # Everyone watches a reveal, so what is dealt after it waits for the curtain too.
        if feed.curtained and (self.eye not in due or any(event.reveals for event in events)):
            self.eye = None
        view = feed.view(self.eye if feed.curtained else feed.lead)
        if self.top is None:
            self.top = Tabletop(view, self.seating, self.frame.board, self.couch.play_sound)
            self.top.scene.eye, self.top.scene.pictures = self.eye, self.hall.session.pictures.get
            self._jotted = self.hall.session.memory.jottings(self.info.table)
            self.top.scene.jottings.update(self._jotted)
        if state.full:
            self.top.jump(view, events, self.eye)
        elif secret := feed.secret_step(state, self.eye):
            self.top.play(view, secret, self.eye, logged=False)  # the log stays when the screen is passed on
        else:
            self.top.play(view, events, self.eye)

    def refused(self, error: Error) -> None:
        self.hall.toast(f"That move was not made. {error.message}")
        if self.top:
            self.top.take_back()

    def on_show(self) -> None:
        if self.choosing:
            self.choosing.aiming.cancel()  # the button came up on whatever covered the table

    def _keep_jottings(self) -> None:
        if self.top and (fresh := dict(self.top.scene.jottings.items() - self._jotted.items())):
            self._jotted |= fresh
            self.hall.session.memory.jot(self.info.table, fresh)

    def on_close(self) -> None:
        self._keep_jottings()
        send = partial(self.hall.session.send, on_error=lambda error: None)
        send(requests.Detach(self.info.table))
        if self.info.rematch and self.seating.mine and not self.rematch_taken:
            send(requests.Leave(self.info.rematch))  # so that whoever offered it is not kept waiting

    # Time

    def update(self, seconds: float) -> bool:
        self._keep_jottings()
        return self.talk.update(seconds) | self._update_game(seconds)

    def _update_game(self, seconds: float) -> bool:
        top, covered = self.top, self.hall.top is not self
        if top is None:
            return False
        paused = covered and not self.info.online
        if paused != self._asked_to_pause and self.info.status == "playing" and not self.info.online:
            self._asked_to_pause = paused
            self.hall.session.send(requests.Pause(self.info.table, paused), on_error=lambda error: None)
        speed = 1 if top.scene.paced else self.hall.settings.animation_speed / 100
        if self.info.online and top.incoming > CATCH_UP_AFTER:
            speed *= 3
        moved = top.animator.advance(0 if paused else seconds * speed)
        if paused:
            return False
        if self._verbs.skips_to_result and top.incoming:
            self.skip(top, everything=True)
            moved = True
        moved |= self._play_on(seconds)
        if self._gesture and not top.incoming:
            top.scene.watch(self._gesture.seat, self._gesture.value)
            self._gesture, moved = None, True
        self._guard = max(0, self._guard - seconds)
        for hand in self.couch.hands.values():
            hand.wait(seconds)
        if not covered and self.info.status == "playing" and self.couch.gather():
            return True
        ready = not (top.incoming or covered or self._guard)
        choosings = [] if covered or top.incoming else self.couch.choosings()
        chosen = [choosing.update(seconds) for choosing in choosings]
        worked = top.scene.update(seconds)
        return any([moved, *chosen, worked, self._clocks.update(top), ready and self._move_on(top)])

    def _move_on(self, top: Tabletop) -> bool:
        """All has been shown, so open the next decision, the curtain or the result. True if one was."""
        if top.shown.result and not self._result_shown:
            self._result_shown = True
            if self.hall.session.url:
                self.hall.change_settings(table_at="")
            self.open_result(top)
            return True
        return self.couch.deal(top) | (self.hall.top is self and self.coach.update(top))

    def lift_curtain(self, top: Tabletop, seat: Seat) -> None:
        self.eye = seat
        top.jump(self.feed.view(seat), eye=seat)

    # Drawing and input

    def draw(self, ui: Canvas) -> None:
        top = self.top
        if top is None:
            if self.hall.night.has_table(self.info.table):
                draw_curtain_raiser(ui, self.info.game, self.close)
            elif self.info.status == "waiting":
                draw_waiting_room(ui, self)
            else:
                ui.command("back", "Back", self.close)
            return
        ui.status = "  ·  ".join(filter(None, [self.couch.handover(top.shown.to_act), self._status()]))
        ui.command("back", "", partial(self._back, top))
        ui.command("help", "Rules", lambda: self.hall.open(RulesPage(self.hall, self.info.game)))
        ui.command("history", "History", self.open_history)
        ui.command("menu", "Menu", self._pause)
        if self.awaits_a_friend:
            ui.command("extra", "Copy the invite", partial(copy_invite, self))
        top.scene.settings, top.scene.table = self.hall.settings, self.info
        self.frame.shows_chat = self.talk.has_company or self.coach.gives_hints
        self.frame.draw_ground(ui)
        with top.dice_box.dressing(ui):
            prompt = self.coach.draw_board(ui, top)
            if top.incoming and not top.scene.paced:
                self._verbs.offer_skip(ui, top)
            offer_switch(ui, top.scene, "previous", self._forget_offers)
            if top.scene.preference and self.seating.mine:
                top.scene.preference.draw_chip(ui, self.hall, top.scene.preference_at())
            top.animator.draw(ui, self.hall.settings.reduced_motion)
        self.frame.draw_pot(ui, self.info.pot, self.info.stake)
        self.frame.draw(ui, top, prompt or self._onlooker(top), self._clocks.shown)
        self.couch.draw_badges(ui)
        self.coach.offer(ui)
        self.talk.draw_in_frame(ui, top)
        if not prompt:
            self._verbs.offer(ui, top)

    def _forget_offers(self) -> None:
        for choosing in self.couch.choosings():
            choosing.picker.forget_offers()

    def _status(self) -> str:
        info = self.info
        connection = "Offline" if self.hall.session.trouble else "Online"
        parts = [money_terms(info), connection * info.online if self.seating.mine else "Watching"]
        dice = "Seeded dice" * info.seeded if info.daily is None else "Daily challenge"
        parts += [
            "Played on" if info.branched else dice,
            "Hinted" * info.hinted,
            f"Code {info.code}" * self.awaits_a_friend,
            f"{info.watchers} watching" if info.online and info.watchers else "",
        ]
        return "  ·  ".join(filter(None, parts))

    def _onlooker(self, top: Tabletop) -> Prompt:
        if self.hall.session.trouble:
            return Prompt("Not connected", "The table is saved, and goes on by itself.", "🔌")
        return onlooker_prompt(top)

    def skip(self, top: Tabletop, everything: bool) -> None:
        top.animator.skip(everything)
        self._guard = GUARD_SECONDS

    def _back(self, top: Tabletop) -> None:
        controls = self.hall.controls
        if not (controls.device == "mouse" and controls.pointer and top.scene.right_click(controls.pointer)):
            self._pause()

    def _pause(self) -> None:
        self.hall.open(pause_menu(self))

    def open_result(self, top: Tabletop) -> None:
        rematch = partial(sit_down, self.hall, requests.Rematch(self.info.table))
        self.hall.open(ResultCard(self, top, rematch if self.seating.mine else None))

    def open_history(self) -> None:
        if self.top:
            self.hall.open(HistoryPage(self.hall, self.top, self.info))

    def on_control(self, name: str, pad: bool) -> bool:
        return bool(self.top and not pad and self.couch.press_key(self.top, name))

    def on_click_nothing(self) -> None:
        if self.choosing:
            self.choosing.click_nothing()

    def on_scroll(self, steps: int) -> None:
        if self.choosing:
            self.choosing.turn(steps)

    def on_drag(self, point: Point) -> None:
        if self.choosing:
            self.choosing.drag(point)

    def on_release(self, point: Point) -> None:
        if self.choosing:
            self.choosing.aiming.release(point)

    def on_drop(self, spot: Spot | None) -> None:
        if self.choosing:
            self.choosing.drop(spot)
