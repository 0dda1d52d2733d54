"""The sides, the modes and what each player starts with."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from types import MappingProxyType

from engine import _shapes
from engine._errors import IllegalMove
from engine.kurukshetra._sena import SENA_IN_BOX, Sena

PLAYER_COUNTS = (2, 4)
CHAIN = (1, 2, 3)
ASTRAS_IN_BOX = 24
_SHASTRAS_IN_BOX = 24


class Side(StrEnum):
    PANDAVAS = auto()
    KAURAVAS = auto()

    @property
    def enemy(self) -> "Side":
        return Side.KAURAVAS if self is Side.PANDAVAS else Side.PANDAVAS


def _cards(first: int, last: int) -> tuple[int, ...]:
    return tuple(range(first, last + 1))


@dataclass(frozen=True)
class Mode:
    """The cards that a mode uses, by the numbers printed on them. There is one duel for each Event."""

    events: tuple[int, ...]
    pandava_warriors: tuple[int, ...]
    kaurava_warriors: tuple[int, ...]
    astras: tuple[int, ...] = _cards(1, 12)
    brahmadandas: int = 4

    def warriors(self, side: Side) -> tuple[int, ...]:
        return self.pandava_warriors if side == Side.PANDAVAS else self.kaurava_warriors


MODES: Mapping[int | str, Mode] = MappingProxyType(
    {
        1: Mode(_cards(1, 8), (1, 2, 3, 4, 9, 11), (1, 3, 5, 6, 10, 11)),
        2: Mode(_cards(9, 16), (1, 5, 6, 7, 8, 10), (4, 5, 7, 8, 9, 12)),
        3: Mode((3, 15, *_cards(17, 24)), (3, 5, 6, 8, 9, 10, 11, 12), (1, 2, 3, 4, 7, 8, 10, 12)),
        "campaign": Mode(_cards(1, 24), _cards(1, 12), _cards(1, 12)),
    }
)


@dataclass(frozen=True)
class Hand:
    """How many cards of each kind one player starts with. `astras` includes the Brahmadandas."""

    warriors: int
    sena: tuple[tuple[Sena, int], ...]
    astras: int
    shastras: int


def starting_hand(mode: Mode, players: int) -> Hand:
    if _shapes.whole(players, "players") not in PLAYER_COUNTS:
        raise IllegalMove("war_player_count", found=players)
    return Hand(
        warriors=(len(mode.pandava_warriors) + len(mode.kaurava_warriors)) // players,
        sena=tuple((kind, count // players) for kind, count in SENA_IN_BOX.items()),
        astras=(len(mode.astras) + mode.brahmadandas) // players,
        shastras=_SHASTRAS_IN_BOX // players,
    )


def drawer(duel: int) -> Side:
    """The side that draws the Event of this duel, counting from 1."""
    return Side.KAURAVAS if _shapes.whole(duel, "duel", 1) % 2 else Side.PANDAVAS
