"""Queries about tables and their matches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict
from sqlalchemy import Connection, Select, bindparam, func, select

from relay_server.store.prepared import Prepared
from relay_server.store.schema import entries, members, records, tables
from shared_rules.engine.packing import unpack
from shared_rules.protocol.profile import Played
from shared_rules.protocol.requests import Quick
from shared_rules.table import Kept, Save, TableState

_MOVED = ("state", "updated", "downtime")
_LISTING = ("game", "status", "private", "code", "seats", "open_seats", "stake", "wallet")


def _update(*columns: str) -> Prepared:
    values: dict[str, Any] = {column: bindparam(column) for column in columns}
    return Prepared(tables.update().where(tables.c.id == bindparam("table")).values(values))


_INSERT, _RELIST = Prepared(tables.insert()), _update(*_MOVED, "awake", *_LISTING)
_MOVE, _SET_AWAKE = _update(*_MOVED), _update("awake")  # apart, since the second must rewrite an index
_APPEND, _ADD_MEMBER, _ADD_RECORD = (Prepared(rows.insert()) for rows in (entries, members, records))
_DROP_ENTRIES, _DROP_MEMBERS = (
    Prepared(rows.delete().where(rows.c.table_id == bindparam("table"))) for rows in (entries, members)
)
_WITH_CODE = Prepared(select(tables.c.id).where(tables.c.code == bindparam("code")))
_COUNT_UNFINISHED = Prepared(
    select(func.count()).where(members.c.player_id == bindparam("player"), members.c.active.is_(True))
)

_LISTED = select(tables.c.id, tables.c.state, tables.c.downtime)
_UNFINISHED = ("waiting", "playing")
_PUBLIC = tables.c.private.is_(False)


class Listed(NamedTuple):
    id: str
    state: bytes
    downtime: int


def save(db: Connection, change: Save, downtime: int) -> None:
    table = change.table
    if listing := change.listing:
        row = _row(change, downtime) | {column: getattr(listing, column) for column in _LISTING}
        if change.new:
            _INSERT.run(db, id=row.pop("table"), **row)
        else:
            _RELIST.run(db, **row)
            _DROP_MEMBERS.run(db, table=table)
        finished = change.updated if listing.status == "finished" else None
        rows = [
            {
                "table_id": table,
                "player_id": member.player,
                "game": listing.game,
                "active": member.active,
                "finished": finished if member.played else None,
                "won": member.won,
            }
            for member in listing.members
        ]
        _ADD_MEMBER.run_each(db, rows)
        _append(db, [change])
    else:
        save_moves(db, [(change, downtime)])
    if change.record:
        _ADD_RECORD.run(db, table_id=table, record=change.record, receipts=change.receipts)
        _DROP_ENTRIES.run(db, table=table)


def save_moves(db: Connection, moves: Sequence[tuple[Save, int]]) -> None:
    """Many changes that are `plain`, each with its relay's downtime."""
    _MOVE.run_each(db, [_row(*move) for move in moves])
    _SET_AWAKE.run_each(db, [_row(*move) for move in moves if move[0].awake_changed])
    _append(db, [change for change, _ in moves])


def _row(change: Save, downtime: int) -> dict[str, Any]:
    return {
        "table": change.table,
        "state": change.state,
        "updated": change.updated,
        "awake": change.awake,
        "downtime": downtime,
    }


def _append(db: Connection, changes: Sequence[Save]) -> None:
    rows = [{"table_id": change.table, **asdict(change.entry)} for change in changes if change.entry]
    _APPEND.run_each(db, rows)


def load(db: Connection, table: str) -> tuple[Kept, int] | None:
    """With the relay's total downtime when the table was last stored."""
    query = select(tables.c.state, tables.c.awake, tables.c.downtime, records.c.record, records.c.receipts)
    row = db.execute(query.outerjoin(records).where(tables.c.id == table)).first()
    if row is None:
        return None
    journal = select(entries.c.data, entries.c.receipt).where(entries.c.table_id == table)
    rows = db.execute(journal.order_by(entries.c.number)).all()
    receipts = row.receipts or b"".join(entry.receipt or b"" for entry in rows)
    return Kept(row.state, row.awake, [entry.data for entry in rows], receipts, row.record), row.downtime


def with_code(db: Connection, code: str) -> str | None:
    table: str | None = _WITH_CODE.scalar(db, code=code)
    return table


def awake(db: Connection) -> Sequence[str]:
    return db.scalars(select(tables.c.id).where(tables.c.awake.is_(True))).all()


def with_open_seats(db: Connection, wanted: Quick, limit: int) -> Sequence[str]:
    """Public tables, those nearest to starting first."""
    query = select(tables.c.id).where(_PUBLIC, tables.c.status == "waiting", tables.c.game == wanted.game)
    query = query.where(tables.c.stake == wanted.stake, tables.c.wallet == wanted.wallet)
    if wanted.seats is not None:
        query = query.where(tables.c.seats == wanted.seats)
    query = query.where(tables.c.open_seats > 0).order_by(tables.c.open_seats, tables.c.updated.desc())
    return db.scalars(query.limit(limit)).all()


def public(db: Connection, game: str | None, limit: int, offset: int) -> list[Listed]:
    query = _LISTED.where(_PUBLIC, tables.c.status.in_(_UNFINISHED))
    if game is not None:
        query = query.where(tables.c.game == game)
    query = query.order_by(tables.c.open_seats == 0, tables.c.updated.desc(), tables.c.id)
    return _listed(db, query.limit(limit).offset(offset))


def unfinished(db: Connection, player: str) -> list[Listed]:
    query = _LISTED.join(members).where(members.c.player_id == player, members.c.active.is_(True))
    return _listed(db, query.order_by(tables.c.updated.desc()))


def in_play_with(db: Connection, player: str) -> list[TableState]:
    """Unlike `unfinished`, with the tables that the player has left or sits at by another's screen."""
    query = (
        select(tables.c.state)
        .join(members)
        .where(members.c.player_id == player, members.c.finished.is_(None))
    )
    return [unpack(state, TableState) for state in db.scalars(query.where(tables.c.status.in_(_UNFINISHED)))]


def count_unfinished(db: Connection, player: str) -> int:
    return int(_COUNT_UNFINISHED.scalar(db, player=player))


def finished(db: Connection, player: str, game: str | None, limit: int, offset: int) -> list[Listed]:
    query = _LISTED.join(members).where(members.c.player_id == player, members.c.finished.is_not(None))
    if game is not None:
        query = query.where(members.c.game == game)
    return _listed(db, query.order_by(members.c.finished.desc()).limit(limit).offset(offset))


def tally(db: Connection, player: str) -> dict[str, Played]:
    query = select(members.c.game, func.count(), func.count().filter(members.c.won))
    query = query.where(members.c.player_id == player, members.c.won.is_not(None)).group_by(members.c.game)
    return {game: Played(played, won) for game, played, won in db.execute(query)}


def record(db: Connection, player: str, table: str) -> bytes | None:
    query = select(records.c.record).join(members, members.c.table_id == records.c.table_id)
    data: bytes | None = db.scalar(query.where(members.c.player_id == player, members.c.table_id == table))
    return data


def _listed(db: Connection, query: Select[Any, Any, Any]) -> list[Listed]:
    return [Listed(*row) for row in db.execute(query)]
