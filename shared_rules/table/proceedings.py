"""What follows from whatever was done at a table: a start, clocks, states to send, bots to ask, a save."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from msgspec import Struct

from shared_rules.engine.actions import Seat
from shared_rules.engine.errors import BadSetup
from shared_rules.engine.match import Match
from shared_rules.engine.play import Told
from shared_rules.protocol.replies import Turn
from shared_rules.table import challenge, silence
from shared_rules.table.audience import Audience, Mail
from shared_rules.table.bot_turns import BotTurn, BotTurns
from shared_rules.table.cashier import Cashier
from shared_rules.table.journal import Journal, Kept, Save
from shared_rules.table.lineup import Lineup, seating_facts
from shared_rules.table.metronome import Metronome
from shared_rules.table.state import TableState
from shared_rules.table.viewers import Viewer, Viewers
from shared_rules.table.waiting import Waiting


class Outcome(Struct, gc=False):
    save: Save | None  # store this first
    mail: Mail
    bots: list[BotTurn]  # answer each with `bot_planned`
    deadline: int | None  # call `tick` then
    routine: bool  # nothing changed but the play, and nobody with a seat is away


class Proceedings:
    """The half of a `Table` that needs no request."""

    def __init__(self, state: TableState, now: int, kept: Kept | None = None, present: Iterable[str] = ()):
        self.state = state
        self.match: Match | None = None
        self.simulates = False  # a move may take milliseconds, where other games' take microseconds
        self.audience = Audience(state, present, now)
        self.journal = Journal(state, kept)
        self.cashier = Cashier(state)
        self.sources: dict[str, Callable[..., Any]] = {}  # whoever runs the table fills this in
        self._waiting = Waiting(state, self.audience)
        self._bots = BotTurns(state)
        self._viewers: Viewers | None = None
        self._lineup: Lineup | None = None
        self._same_lineup = False  # at the last two settlings
        self._only_played = False  # since the last, so the lineup needs no second look
        self._metronome: Metronome | None = None  # real-time games only
        self._held_until: int | None = None
        self._woken = False  # a person has taken a seat back, so its clock runs again
        self._walking_out: list[str] = []

    @property
    def tick_simulates(self) -> bool:
        return self.simulates and (not self._metronome or self._metronome.happening_is_next)

    def close(self, note: str) -> None:
        """Stop for good, with no result. What has been stored stays."""
        self.match = self._viewers = self._metronome = None
        if self.state.unfinished:
            self.state.status, self.state.note, self.state.to_act = "closed", note, ()

    def settle(self, now: int) -> Outcome:
        state, audience = self.state, self.audience
        if state.lapses and state.unfinished:
            self._mind_challenge(now >= state.lapses)
        starting = state.status == "waiting" and self._start_if_ready(now)
        match, viewers = self.match, self._viewers
        if not match or not viewers:
            self._same_lineup = False
            audience.announce()
            return self._outcome([], self._waiting.deadline(), now)
        fresh = self.journal.follow(match)
        if fresh is not None:
            self._mirror(match, fresh)
        lineup, only_played, self._only_played = self._lineup, self._only_played, False
        self._same_lineup = lineup is not None and (only_played or lineup.fits(state, audience.present))
        if not lineup or not self._same_lineup:
            lineup = self._lineup = Lineup(state, audience.present)
        # Screens must be told what is left on clocks that run again.
        restarted = (self._run_clocks(lineup, now) or self._woken) and lineup.timed
        self._woken = False
        asked = state.clocks.follow(match, fresh, now) if fresh is not None else []
        if not lineup.online and not match.info.clock.shared:
            state.clocks.hand_over(state.people_due(), now)
        changed = viewers.advance(fresh or (), asked, restarted) if fresh is not None or restarted else ()
        if fresh is not None and None in changed:
            state.updated = now
        soonest = None
        ms_left: dict[Viewer, int] = {}
        if lineup.timed:
            for seat, due in silence.deadlines(state, match, on_clock=lineup.clock).items():
                ms_left[seat] = max(0, due - now)
                if soonest is None or due < soonest:
                    soonest, ms_left[None] = due, ms_left[seat]
        if not self._same_lineup or not lineup.timed:  # with no clock, a move puts off the time to claim
            audience.announce()
        audience.show(lineup.places, viewers, changed, ms_left, starting)
        if self._metronome:
            return self._keep_time(self._metronome, match, now)
        if lineup.absentees:
            self._call_absentees(asked)
        bots, alarm = self._prompt_bots(match, lineup, soonest, now) if lineup.bots else ([], soonest)
        return self._outcome(bots, alarm or self._held_until, now)

    def _call_absentees(self, asked: Collection[Seat]) -> None:
        state = self.state
        for player in {state.chairs[seat].player for seat in state.people_due() if seat in asked}:
            if player and player not in self.audience.present:
                self.audience.post(player, Turn(state.id, state.game))

    def _prompt_bots(
        self, match: Match, lineup: Lineup, alarm: int | None, now: int
    ) -> tuple[list[BotTurn], int | None]:
        """With the alarm, brought forward for any bot that is holding back."""
        pausing = self._bots.pausing(match, now)
        bots = [] if lineup.paused else self._bots.hand_out(match, lambda seat, _: seat not in pausing)
        if pausing and self.state.clocks.stopped_at is None:
            alarm = min(filter(None, [alarm, *pausing.values()]))
        return bots, alarm

    def _mind_challenge(self, time_is_up: bool) -> None:
        if match := self.match:
            challenge.name_latecomers(self.state, match)
            if time_is_up:
                challenge.call_time(match, self._facts())
        if time_is_up and not (match and match.result):
            self.close(challenge.LAPSED)

    def _keep_time(self, metronome: Metronome, match: Match, now: int) -> Outcome:
        running = self.state.clocks.stopped_at is None
        metronome.run(running, now)
        self.audience.beat(metronome.tick, metronome.announce())
        bots = self._bots.hand_out(match, metronome.has_pondered) if running else []
        return self._outcome(bots, metronome.deadline() or self._held_until, now)

    def _outcome(self, bots: list[BotTurn], deadline: int | None, now: int) -> Outcome:
        state = self.state
        if self._walking_out:
            self._see_out(now)
        if state.lapses and state.unfinished:
            deadline = min(deadline or state.lapses, state.lapses)
        transfers = self.cashier.collect()
        save = self.journal.save(
            awake=deadline is not None or bool(self._bots.thinking), same_outline=self._same_lineup
        )
        if save:
            save.transfers = transfers
            save.summary = self.cashier.summary(self.match) if save.record and self.match else None
        routine = self._same_lineup and self._lineup is not None and not self._lineup.absentees
        return Outcome(save, self.audience.collect(), bots, deadline, routine)

    def _see_out(self, now: int) -> None:
        """Those who left have now been told so. They stay for a result, to be offered a rematch."""
        state = self.state
        for player in self._walking_out:
            if state.status != "finished" and not set(state.seats_of(player)) & set(state.people()):
                self.audience.depart(player, now)
                self.audience.announce()
                self._lineup = None
        self._walking_out.clear()

    def _start_if_ready(self, now: int) -> bool:
        state = self.state
        self.cashier.take_buy_ins()
        if not self._waiting.ready(now):
            return False
        starter = {} if state.starter is None else {"starter": state.starter}
        try:
            match = Match(
                state.game,
                len(state.chairs),
                state.options,
                state.seed,
                salts=[chair.salt for chair in state.chairs if chair.salt and not state.seeded],
                facts=self._facts() | starter,
                sources=self.sources,
                names=[chair.name for chair in state.chairs],
            )
        except BadSetup as error:
            self.close(f"This match cannot start: {error}.")
        else:
            state.status = "playing"
            self._host(match, up_to_date=False)
        return True

    def _host(self, match: Match, *, up_to_date: bool) -> None:
        self.match, self._viewers = match, Viewers(self.state, match, up_to_date=up_to_date)
        match.draw_on(self.sources)
        self.simulates = match.info.family == "physics"
        self._metronome = Metronome(match) if match.realtime else None

    def _mirror(self, match: Match, fresh: Sequence[Told]) -> None:
        """Copy what a list of tables shows, so that listing one needs no replay, and move any coins."""
        state, game = self.state, match.state
        state.to_act, state.result = game.to_act, game.result
        for seat in game.left:
            state.chairs[seat].left, state.chairs[seat].level = True, None
        if state.pause_asked and not state.people() and state.players():
            state.pause_asked = False  # nobody is left to lift it
        if game.result:
            state.status = "finished"
        self.cashier.follow(match, fresh)

    def _run_clocks(self, lineup: Lineup, now: int) -> bool:
        """Stop or start them as things stand. True if they have just started again."""
        state, present = self.state, self.audience.present
        if self._held_until and (now >= self._held_until or state.everyone_here(present) or state.result):
            self._held_until = None
        if self._held_until or lineup.paused:
            state.clocks.stop(now)
            return False
        return state.clocks.start(now)

    def _facts(self, lineup: Lineup | None = None) -> dict[str, Any]:
        """Quicker with a `lineup` that still holds."""
        return (lineup.facts if lineup else seating_facts(self.state)) | self.cashier.facts()
