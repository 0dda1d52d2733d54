"""Attack-1, and who wins a duel."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine import _shapes
from engine._errors import IllegalMove
from engine.kurukshetra._sena import Sena, check_sena, sena_lp
from engine.kurukshetra._setup import Side
from engine.kurukshetra._weapons import MOST_WEAPONS, check_lp

# Both weapons are wrong Astras, caught, and cancelled.
_LOWEST_ATTACK_TWO = -MOST_WEAPONS


def attack_one(warrior: int, sena: Sequence[Sena], bonus: int = 0) -> int:
    """Warrior, Sena and Event bonus together. Whether there are enough Sena is left to `check_sena`."""
    check_sena(sena, short=True)
    return check_lp(warrior, "warrior") + sena_lp(sena) + check_lp(bonus, "bonus")


@dataclass(frozen=True)
class Attack:
    """One side's Attack-1 and Attack-2."""

    one: int
    two: int = 0

    def __post_init__(self) -> None:
        if _shapes.whole(self.one, "attack_1") < 0:
            raise IllegalMove("negative_attack_one", value=_shapes.quoted(self.one))
        if _shapes.whole(self.two, "attack_2") < _LOWEST_ATTACK_TWO:
            raise IllegalMove("attack_two_too_low", value=_shapes.quoted(self.two))

    @property
    def total(self) -> int:
        return self.one + self.two


@dataclass(frozen=True)
class Duel:
    pandavas: Attack
    kauravas: Attack

    def of(self, side: Side) -> Attack:
        return self.pandavas if side == Side.PANDAVAS else self.kauravas

    @property
    def winner(self) -> Side | None:
        """None for a tie."""
        return leader(self.pandavas.total - self.kauravas.total)

    @property
    def bp(self) -> int:
        return abs(self.pandavas.total - self.kauravas.total)


def leader(pandava_lead: int) -> Side | None:
    if pandava_lead == 0:
        return None
    return Side.PANDAVAS if pandava_lead > 0 else Side.KAURAVAS
