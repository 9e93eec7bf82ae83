"""What comes of a person's silence: a timeout, a bot in their seat, a forfeit, or a void match."""

from collections.abc import Collection

from shared_rules.engine.actions import Seat
from shared_rules.engine.in_play import Facts
from shared_rules.engine.match import Match
from shared_rules.protocol.refusal import Refusal
from shared_rules.table.audience import Audience
from shared_rules.table.bot_turns import STAND_IN
from shared_rules.table.state import TableState

IDLE_AFTER = 90_000


def deadlines(state: TableState, match: Match, *, on_clock: bool) -> dict[Seat, int]:
    """At a table that is `timed`: when each clock that is running runs out."""
    game, clocks, due = match.state, state.clocks, {}
    if state.status == "playing" and clocks.stopped_at is None and not game.info.realtime:
        for seat in state.to_act:  # not `people_due`, whose list would be built again at every move
            running = clocks.holder in (None, seat) and not state.chairs[seat].played_by_bot
            if running and (seconds := game.seconds_for(seat)):
                due[seat] = clocks.since[seat] + (seconds * 1000 if on_clock else IDLE_AFTER)
    return due


def run_out(state: TableState, match: Match, audience: Audience, facts: Facts, now: int) -> None:
    due = deadlines(state, match, on_clock=state.clock) if state.timed else {}
    overdue = [seat for seat, deadline in due.items() if deadline <= now]
    rules = match.info.clock
    for seat in overdue:
        # An earlier timeout in this loop may have closed the decision, or opened the next.
        if seat not in match.to_act or match.decision(seat) != state.clocks.decisions[seat]:
            continue
        misses = match.misses[seat] + 1
        if state.clock:
            forfeits = rules.forfeit_after is not None and misses >= rules.forfeit_after
            minded = state.online and rules.bot_after is not None and misses >= rules.bot_after
        else:
            forfeits, minded = rules.idle == "forfeit", rules.idle == "bot"
        if (forfeits or minded) and state.online and _all_quiet(state, match, audience, overdue, misses, now):
            match.abandon()
            return
        if state.clock:
            match.timeout(seat, facts)
            state.clocks.restart(seat, now)
        elif forfeits:
            match.leave(seat, facts)
        if minded and not forfeits and not match.result:
            state.chairs[seat].level = STAND_IN


def claim(state: TableState, match: Match, mine: Collection[Seat], facts: Facts, now: int) -> None:
    claims = state.claims()
    if not claims or any(seat in claims for seat in mine):
        raise Refusal("not_allowed", "Only a player kept waiting at a private table with no clock can claim.")
    overdue = [seat for seat, allowed_at in claims.items() if allowed_at <= now]
    if not overdue:
        raise Refusal("too_soon", "You can claim once you have been kept waiting for two days.")
    for seat in overdue:
        if not match.result:
            match.leave(seat, {**facts, "claimed": True})


def _all_quiet(
    state: TableState, match: Match, audience: Audience, overdue: Collection[Seat], misses: int, now: int
) -> bool:
    """Nobody should win a match for having been the last to fall silent."""

    def quiet(seat: Seat) -> bool:
        chair = state.chairs[seat]
        gone_at = audience.gone_at(chair.player or "")
        long_gone = gone_at is not None and now - gone_at >= IDLE_AFTER
        # Where turns alternate, an equally silent seat is one miss behind and not yet due again.
        as_silent = (seat in overdue or match.misses[seat] > 0) and match.misses[seat] + 1 >= misses
        return chair.played_by_bot or long_gone or as_silent

    return all(map(quiet, state.people()))
