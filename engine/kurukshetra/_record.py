"""Judging a whole war from its record."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from engine import _shapes
from engine._errors import IllegalMove
from engine.kurukshetra._duel import Attack, Duel
from engine.kurukshetra._setup import MODES, Mode, Side
from engine.kurukshetra._war import Leftover, score_war


def judge(record: Mapping[str, Any]) -> dict[str, Any]:
    """The judgement of a recorded war, as plain JSON data. Anything illegal or unknown is refused."""
    record = _shapes.record_fields(record, "kurukshetra", ("mode", "duels", "leftover"))
    mode = _mode(record["mode"])
    played = _shapes.items(record["duels"], "duels")
    duels = [_duel(duel, f"duels.{number}") for number, duel in enumerate(played, 1)]
    held = _shapes.fields(record["leftover"], "leftover", list(Side))
    result = score_war(mode, duels, {side: _leftover(held[side], f"leftover.{side}") for side in Side})
    return {
        "duels": [{"winner": _plain(duel.winner), "bp": duel.bp} for duel in duels],
        "vp": {side.value: result.of(side).vp for side in Side},
        "score": {side.value: result.of(side).total for side in Side},
        "winner": _plain(result.winner),
    }


def _mode(value: Any) -> Mode:
    # The exact type is checked because True and 1.0 would both find mode 1.
    if type(value) not in (int, str) or value not in MODES:
        raise IllegalMove("unknown_mode", value=_shapes.quoted(value))
    return MODES[value]


def _duel(value: object, where: str) -> Duel:
    sides = _shapes.fields(value, where, list(Side))
    return Duel(*(_attack(sides[side], f"{where}.{side}") for side in Side))


def _attack(value: object, where: str) -> Attack:
    one, two = _shapes.items(value, where, 2)
    with _within(where):
        return Attack(one, two)


def _leftover(value: object, where: str) -> Leftover:
    counts = _shapes.fields(value, where, ("sena", "astras", "named_astras"))
    with _within(where):
        return Leftover(**counts)


@contextmanager
def _within(where: str) -> Iterator[None]:
    """Give a refusal the path of the value that caused it."""
    try:
        yield
    except IllegalMove as refusal:
        inner = refusal.details.get("where")
        refusal.details["where"] = f"{where}.{inner}" if inner else where
        raise


def _plain(side: Side | None) -> str | None:
    return side.value if side else None
