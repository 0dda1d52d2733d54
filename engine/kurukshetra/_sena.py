"""The army cards: deploying them, trading for them and taking them as spoils."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from engine import _shapes
from engine._errors import IllegalMove

FEWEST_DEPLOYED = 3
MOST_LP_DEPLOYED = 15


class Sena(StrEnum):
    """A type of army card, weakest first."""

    PADATHI = auto()
    DHANURDHAR = auto()
    RAKSHASA = auto()
    RATHAA = auto()
    GAJADALA = auto()

    @property
    def lp(self) -> int:
        return list(Sena).index(self) + 1


SENA_IN_BOX = {Sena.PADATHI: 20, Sena.DHANURDHAR: 16, Sena.RAKSHASA: 12, Sena.RATHAA: 8, Sena.GAJADALA: 4}


def sena_lp(cards: Iterable[Sena]) -> int:
    return sum(Sena(card).lp for card in cards)


def check_sena(cards: Sequence[Sena], short: bool = False) -> None:
    """Refuse an illegal deployment. A side that is `short` has fewer than three left, and deploys those."""
    _check_in_box(cards)
    if sena_lp(cards) > MOST_LP_DEPLOYED:
        raise IllegalMove("sena_too_strong", lp=sena_lp(cards), most=MOST_LP_DEPLOYED)
    if len(cards) < FEWEST_DEPLOYED and not short:
        raise IllegalMove("too_few_sena", found=len(cards), fewest=FEWEST_DEPLOYED)


def check_trade(astra_lp: int, cards: Sequence[Sena], traded: bool = False) -> None:
    """Refuse a trade unless the Sena equal the Astra's LP, and the side has not `traded` in this duel."""
    if traded:
        raise IllegalMove("second_trade")
    if _shapes.whole(astra_lp, "astra") < 1:
        raise IllegalMove("worthless_trade")
    _check_in_box(cards)
    if sena_lp(cards) != astra_lp:
        raise IllegalMove("unequal_trade", astra=astra_lp, lp=sena_lp(cards))


def spoils(bp: int, loser_sena: Iterable[Sena]) -> tuple[Sena, ...]:
    """The cards that the winner takes: strongest first, passing over any that the BP left cannot pay for."""
    left = _shapes.whole(bp, "bp", 0)
    taken = []
    for card in sorted(map(Sena, loser_sena), key=lambda card: -card.lp):
        if card.lp <= left:
            taken.append(card)
            left -= card.lp
    return tuple(taken)


def _check_in_box(cards: Sequence[Sena]) -> None:
    named = [_shapes.name(card, "sena", list(Sena)) for card in _shapes.items(cards, "sena")]
    for kind, most in SENA_IN_BOX.items():
        if named.count(kind) > most:
            raise IllegalMove("sena_not_in_box", sena=kind, found=named.count(kind), most=most)
