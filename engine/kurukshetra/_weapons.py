"""The raise, and Attack-2."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine import _shapes
from engine._errors import IllegalMove

MOST_WEAPONS = 2
_MATCH_BONUS = 5


def check_lp(lp: int, where: str) -> int:
    if _shapes.whole(lp, where) < 0:
        raise IllegalMove("negative_lp", where=where, lp=lp)
    return lp


@dataclass(frozen=True)
class Astra:
    lp: int

    def __post_init__(self) -> None:
        check_lp(self.lp, "astra")


@dataclass(frozen=True)
class Shastra:
    """`match` is whether the Warrior's card shows this weapon's icon."""

    lp: int
    match: bool = False

    def __post_init__(self) -> None:
        check_lp(self.lp, "shastra")


@dataclass(frozen=True)
class Brahmadanda:
    """Adds nothing, and cancels one enemy Astra."""


Weapon = Astra | Shastra | Brahmadanda


@dataclass(frozen=True)
class Raise:
    """One side's weapons in a duel.

    `caught` counts the Astras that the Warrior was caught wielding wrongly. `names` is the enemy Astra
    that this side's Brahmadanda cancels, if not the strongest.
    """

    weapons: Sequence[Weapon] = ()
    withdrawn: bool = False
    caught: int = 0
    names: Astra | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "weapons", tuple(self.weapons))
        if len(self.weapons) > MOST_WEAPONS:
            raise IllegalMove("too_many_weapons", found=len(self.weapons), most=MOST_WEAPONS)
        # A Brahmadanda is an Astra card, so a Warrior can be caught with one.
        if not 0 <= self.caught <= sum(not isinstance(weapon, Shastra) for weapon in self.weapons):
            raise IllegalMove("caught_without_astra")
        if self.names is not None and Brahmadanda() not in self.weapons:
            raise IllegalMove("no_brahmadanda")

    @property
    def revealed(self) -> tuple[Weapon, ...]:
        return () if self.withdrawn else tuple(self.weapons)


def cancellable(enemy: Raise) -> tuple[Astra, ...]:
    """The enemy's Astras that a Brahmadanda could cancel, strongest first."""
    astras = [weapon for weapon in enemy.revealed if isinstance(weapon, Astra)]
    return tuple(sorted(astras, key=lambda astra: -astra.lp))


def can_name(own: Raise, enemy: Raise) -> bool:
    """Whether it makes a difference which enemy Astra this side's Brahmadanda names."""
    return own.revealed.count(Brahmadanda()) == 1 and len(set(cancellable(enemy))) > 1


def cancelled(own: Raise, enemy: Raise) -> tuple[Astra, ...]:
    """The enemy's Astras that this side's Brahmadandas do cancel."""
    count = own.revealed.count(Brahmadanda())
    targets = cancellable(enemy)
    if count and own.names is not None and own.names not in targets:
        raise IllegalMove("astra_not_revealed", lp=own.names.lp)
    return tuple(sorted(targets, key=lambda astra: astra != own.names)[:count])


def attack_two(own: Raise, enemy: Raise) -> int:
    """This side's Attack-2, after the enemy's Brahmadandas and any penalty. It can be negative."""
    if own.withdrawn:
        return 0
    called = sum(weapon.lp for weapon in own.revealed if not isinstance(weapon, Brahmadanda))
    matches = sum(isinstance(weapon, Shastra) and weapon.match for weapon in own.revealed)
    lost = sum(astra.lp for astra in cancelled(enemy, own))
    return called + _MATCH_BONUS * matches - lost - own.caught
