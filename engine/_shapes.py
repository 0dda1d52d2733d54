"""Checks on the shape of untrusted data. `where` is the path to the value, such as `night.arjuna.aim`."""

import json
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

from engine._errors import IllegalMove

# What a record of either game may carry besides the play. None of it bears on the judgement.
NOTES = ("id", "pack", "expect", "players", "played")
RECORD_VERSION = 1

_LONGEST_QUOTE = 40
_Name = TypeVar("_Name", bound=str)


def quoted(value: object) -> str:
    """A value as JSON spells it, short and free of control characters, so that a refusal can show it."""
    if isinstance(value, Mapping):
        return "{...}" if value else "{}"
    if isinstance(value, list | tuple):
        return "[...]" if value else "[]"
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return f"{'-' if value < 0 else ''}10^{_LONGEST_QUOTE}+"
    if isinstance(value, str):
        short = value if len(value) <= _LONGEST_QUOTE else f"{value[:_LONGEST_QUOTE]}..."
        return json.dumps(short, ensure_ascii=not short.isprintable())
    return json.dumps(value, default=lambda other: type(other).__name__)


def whole(value: object, where: str, low: int | None = None, high: int | None = None) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise IllegalMove("not_whole", where=where, value=quoted(value))
    if low is not None and value < low:
        raise IllegalMove("too_low", where=where, value=quoted(value), low=low)
    if high is not None and value > high:
        raise IllegalMove("too_high", where=where, value=quoted(value), high=high)
    return value


def flag(value: object, where: str) -> bool:
    if not isinstance(value, bool):
        raise IllegalMove("not_flag", where=where, value=quoted(value))
    return value


def items(value: object, where: str, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise IllegalMove("not_list", where=where, value=quoted(value))
    if length is not None and len(value) != length:
        raise IllegalMove("wrong_length", where=where, length=length, found=len(value))
    return value


def name(value: object, where: str, names: Collection[_Name]) -> _Name:
    """The one of `names` that `value` spells exactly."""
    for known in names:
        if value == known:
            return known
    if meant := _nearest(value, names):
        raise IllegalMove("misspelt_name", where=where, value=quoted(value), meant=quoted(meant))
    raise IllegalMove("unknown_name", where=where, value=quoted(value), names=tuple(names))


def mapping(value: object, where: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise IllegalMove("not_object", where=where, value=quoted(value))
    return value


def fields(
    value: object, where: str, required: Sequence[str] = (), optional: Sequence[str] = ()
) -> Mapping[str, Any]:
    """An object with all the `required` keys, and no others but the `optional` ones."""
    found = mapping(value, where)
    known = (*required, *optional)
    for key in found:
        if key in known:
            continue
        if meant := _nearest(key, known):
            raise IllegalMove("misspelt_key", where=where, key=quoted(key), meant=quoted(meant))
        raise IllegalMove("unknown_key", where=where, key=quoted(key), keys=known)
    for key in required:
        if key not in found:
            raise IllegalMove("missing_key", where=where, key=quoted(key))
    return found


def record_fields(
    record: object, game: str, required: Sequence[str], optional: Sequence[str] = ()
) -> Mapping[str, Any]:
    """The top level of a record of `game`. The version comes first, as a later one may have other keys."""
    found = mapping(record, "record")
    version = whole(found.get("version", RECORD_VERSION), "version")
    if version != RECORD_VERSION:
        raise IllegalMove("record_version", version=quoted(version), known=RECORD_VERSION)
    name(found.get("game", game), "game", [game])
    return fields(found, "record", required, (*optional, "game", "version", *NOTES))


def _nearest(value: object, names: Collection[str]) -> str | None:
    if not isinstance(value, str):
        return None
    close = get_close_matches(value[:_LONGEST_QUOTE].strip().lower(), names, n=1, cutoff=0.65)
    return close[0] if close else None
