"""One table. Do one thing to it, then call `settle` to learn what to store, send and wait for."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Self

from shared_rules.engine.actions import Action, Seat
from shared_rules.engine.errors import BadRecord, IllegalAction
from shared_rules.engine.match import Match
from shared_rules.engine.packing import unpack
from shared_rules.protocol.refusal import Refusal
from shared_rules.protocol.replies import Gestured, TableInfo
from shared_rules.protocol.requests import Act, Create
from shared_rules.protocol.text import checked_chat
from shared_rules.table import challenge, seating, silence
from shared_rules.table.bot_turns import BotTurn
from shared_rules.table.hints import HintTurn, why_no_hint
from shared_rules.table.journal import Kept, receipt_for
from shared_rules.table.proceedings import Proceedings
from shared_rules.table.seating import Player, Tickets
from shared_rules.table.state import TableState

Rules = dict[str, int] | int | None


class Table(Proceedings):
    """Times are milliseconds since 1970. A method that will not do as asked raises `Refusal`."""

    @classmethod
    def create(
        cls,
        request: Create,
        host: Player,
        tickets: Tickets,
        now: int,
        profiles: Mapping[Seat, Player] | None = None,
    ) -> Self:
        return cls(seating.open_table(request, host, tickets, now, profiles or {}), now)

    @classmethod
    def midway(cls, state: TableState, match: Match, now: int) -> Self:
        """A new table for a match that has already begun."""
        state.status = "playing"
        table = cls(state, now)
        table._host(match, up_to_date=False)
        return table

    @classmethod
    def resume(cls, kept: Kept, now: int, *, downtime: int, grace: int, present: Iterable[str] = ()) -> Self:
        """`downtime` is how long the relay was out since this was stored. For `grace`, see `hold`."""
        table = cls(state := unpack(kept.state, TableState), now, kept, present)
        state.clocks.excuse(downtime, now)
        if state.status in ("playing", "finished"):
            try:
                table._host(table.journal.replay(kept), up_to_date=True)
            except Exception as error:  # a damaged entry, or rules that throw on what older ones stored
                reason = error if isinstance(error, BadRecord) else "what was stored cannot be read"
                table.close(f"This match cannot go on: {reason}.")
        table.hold(now + grace)
        return table

    def info(self) -> TableInfo:
        return self.state.describe(self.audience.present)

    # Coming and going

    def join(
        self, player: Player, *, salted: bool = False, rules: Rules = None, max_stake: int | None = None
    ) -> None:
        """Take an open seat, or come back to mine."""
        self._admit(rules)
        if not self.state.seats_of(player.id) and player.id != self.state.host:
            seating.sit(self.state, player, max_stake)
        seating.dress(self.state, player)
        if self.state.status == "waiting":
            seating.confirm(self.state, player.id, salted)
        elif self.match and self.cashier.bettors():
            self.match.refresh(self._facts())
        self._arrive(player.id)

    def watch(self, player: Player, *, rules: Rules = None) -> None:
        self._admit(rules)
        self._arrive(player.id)

    def leave(self, player: str, now: int, seat: Seat | None = None) -> None:
        state = self.state
        only_hosting = player == state.host and not state.seats_of(player)
        if not state.unfinished:
            self.audience.depart(player, now)  # it may have ended while the request was on its way
        elif only_hosting and (state.status == "waiting" or player in state.keepers()):
            self.close("Its host closed the table.")
        elif challenge.unanswered(state) and self._seats(player, seat):
            self.close(challenge.WITHDRAWN)
        elif state.status == "waiting":
            seating.vacate(state, self._seats(player, seat))
        else:
            seats, match = self._seats(player, seat), self._playing()
            # The player's own seat goes first, so that walking away from a shared screen never wins.
            for leaver in seats:
                if not match.result and leaver not in match.state.left:
                    match.leave(leaver, self._facts())
        self._walking_out.append(player)

    def fill(self, player: str, level: str) -> None:
        if player != self.state.host or self.state.status != "waiting":
            raise Refusal("not_allowed", "Only the host can seat bots, and only before the start.")
        seating.fill(self.state, level)

    def salt(self, player: str, salt: bytes) -> None:
        seating.take_salt(self.state, self._seats(player)[0], salt)

    def check_rematch(self, player: str, rules: Rules = None) -> Match:
        if player not in self.state.keepers():
            raise Refusal("not_your_seat", "You had no seat there.")
        seating.check_rules(self.state.game, rules)
        if self.state.status != "finished" or not self.match:
            raise Refusal("not_allowed", "A rematch follows a finished match.")
        return self.match

    def successor(self, player: Player, tickets: Tickets, now: int) -> "Table":
        """The table for a rematch. Once that is stored, name it in this one's `state.rematch`."""
        return Table(seating.next_table(self.state, self.check_rematch(player.id), player, tickets, now), now)

    # Playing

    def act(self, player: str, act: Act, now: int) -> None:
        """A move counts until `tick` has timed its seat out, so of the two exactly one does."""
        receipt = receipt_for(player, act)
        if self.journal.holds(receipt):
            return
        state, (seat,) = self.state, self._seats(player, act.seat)
        if (act.action is None) == (act.actions is None):
            raise Refusal("malformed", "An act has either `action` or `actions`.")
        match, chair = self._playing(), state.chairs[seat]
        if chair.left:
            raise Refusal("not_your_seat", "You have left that seat.")
        if chair.level:
            self._wake(seat, now)  # even a move that comes too late shows that its player is back
        if not state.opened[seat] <= act.seq <= state.seq[seat]:
            raise _stale()
        lineup = None if self._woken else self._lineup
        facts = self._facts(lineup)
        if (lineup or state).clock:  # the time taken counts only against a clock
            facts["elapsed"] = state.clocks.elapsed(seat, now)
        try:
            if act.action is None:
                match.play_all(seat, act.actions or (), facts)
            else:
                match.play(seat, act.action, facts)
        except IllegalAction as error:
            overtaken = act.seq < state.seq[seat] and seat not in match.to_act
            raise (_stale() if overtaken else Refusal("illegal", str(error))) from None
        state.clocks.caught_up()
        self.journal.acknowledge(act, receipt)
        game = match.state
        # Each of these lets a move change more than the play. Checking costs less than `Lineup.fits`.
        self._only_played = not (
            self._woken or game.left or game.result or state.purse.wallet or state.lapses
        )

    def gesture(self, player: str, seat: Seat, value: int) -> None:
        self._seats(player, seat)
        match = self._playing()
        if seat not in match.to_act or value not in match.state.gestures(seat):
            raise Refusal("illegal", "That seat has nothing to drag there now.")
        for watcher in self.audience.present.keys() - {player}:
            self.audience.post(watcher, Gestured(self.state.id, seat, value))

    def ask_for_hint(self, player: str, seat: Seat) -> HintTurn:
        """It changes nothing. Call `give_hint` before the answer is shown."""
        self._seats(player, seat)
        if reason := why_no_hint(self.info()):
            raise Refusal("not_allowed", reason)
        match = self._playing()
        if seat not in self.state.people_due():
            raise Refusal("illegal", "That seat has nothing to decide.")
        return HintTurn.of(match, seat)

    def give_hint(self, player: str, turn: HintTurn) -> None:
        if self.ask_for_hint(player, turn.seat).decision != turn.decision:
            raise Refusal("stale", "The table has moved on since that hint was asked for.")
        self.state.hinted = True

    def bot_planned(self, turn: BotTurn, plan: Sequence[Action]) -> None:
        """An empty plan says that the bot failed."""
        if self._bots.take_back(turn) and self.match and not self.state.paused(self.audience.present):
            self._bring_to_present()
            taken = {"elapsed": self._bots.pause(self.match, turn.seat)} if self.state.clock else {}
            self._bots.play(self.match, turn, plan, self._facts() | taken)

    def tick(self, now: int) -> None:
        """Harmless at any time: only a clock that has really run out does anything."""
        if self.state.status == "waiting":
            self._waiting.free_deserted_seats(now)
        elif self._metronome:
            self._metronome.beat(self._facts(), now)
        elif self.match:
            silence.run_out(self.state, self.match, self.audience, self._facts(), now)

    def pause(self, player: str, paused: bool) -> None:
        if self.state.online or player not in self.state.keepers():
            raise Refusal("not_allowed", "Only a table whose people share one screen can be paused.")
        self.state.pause_asked = paused and self.state.unfinished

    def hold(self, until: int) -> None:
        """Stop the clocks until then, or until everyone is back: it is not their fault that they are away."""
        state = self.state
        if (
            state.status == "playing"
            and state.online
            and not state.lapses
            and (state.timed or self._metronome)
        ):
            self._held_until = until

    def reclaim(self, player: str, now: int) -> None:
        seats = self._seats(player)
        self._playing()
        for seat in seats:
            self._wake(seat, now)

    def claim(self, player: str, now: int) -> None:
        mine = [seat for seat in self._seats(player) if seat in self.state.people()]
        if not mine:
            raise Refusal("not_your_seat", "You have left that table.")
        silence.claim(self.state, self._playing(), mine, self._facts(), now)

    def chat(
        self, player: Player, text: str, phrase: str | None = None, deaf: Collection[str] = ()
    ) -> list[str]:
        """Returns those who hear it, which leaves out the `deaf`."""
        if player.id not in self.audience.present:
            raise Refusal("not_allowed", "Join or watch a table to talk at it.")
        return self.audience.say(player, checked_chat(text), phrase, deaf)

    def _admit(self, rules: Rules) -> None:
        if self.state.status != "waiting" and not self.match:
            raise Refusal("table_closed", self.state.note or "That match can no longer be shown at a table.")
        seating.check_rules(self.state.game, rules)

    def _arrive(self, player: str) -> None:
        self.audience.arrive(player)
        if player in self.state.keepers():
            self.state.pause_asked = False  # the menu that asked for it has gone with its window

    def _wake(self, seat: Seat, now: int) -> None:
        chair = self.state.chairs[seat]
        if chair.level:
            chair.level, self._woken = None, True
            self.state.clocks.restart(seat, now)

    def _seats(self, player: str, seat: Seat | None = None) -> tuple[Seat, ...]:
        chairs = self.state.chairs
        if seat is not None and 0 <= seat < len(chairs) and chairs[seat].player == player:
            return (seat,)
        seats = self.state.seats_of(player)
        if not seats or seat is not None:
            raise Refusal("not_your_seat", "That seat is not yours." if seats else "You have no seat there.")
        return seats

    def _playing(self) -> Match:
        if self.state.status == "waiting":
            raise Refusal("not_started", "The match has not started.")
        if not self.match or self.match.state.result:
            raise Refusal("over", self.state.note or "The match is over.")
        self._bring_to_present()
        return self.match

    def _bring_to_present(self) -> None:
        if self._metronome:
            self._metronome.stamp(self._facts())


def _stale() -> Refusal:
    return Refusal("stale", "The table has moved on since that move was chosen.")
