"""The final score of a war, and of a chain of three."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from engine import _shapes
from engine._errors import IllegalMove
from engine.kurukshetra._duel import Duel, leader
from engine.kurukshetra._sena import SENA_IN_BOX
from engine.kurukshetra._setup import ASTRAS_IN_BOX, CHAIN, Mode, Side

_NAMED_ASTRA_POINTS = 2


@dataclass(frozen=True)
class Leftover:
    """The cards that a side still holds. `named_astras` name one of its Warriors; `astras` are the rest."""

    sena: int = 0
    astras: int = 0
    named_astras: int = 0

    def __post_init__(self) -> None:
        for kind, count in vars(self).items():
            if _shapes.whole(count, kind) < 0:
                raise IllegalMove("negative_leftover", where=kind, value=_shapes.quoted(count))
        if self.sena > (most := sum(SENA_IN_BOX.values())):
            raise IllegalMove("leftover_sena", found=_shapes.quoted(self.sena), most=most)
        if (astras := self.astras + self.named_astras) > ASTRAS_IN_BOX:
            raise IllegalMove("leftover_astras", found=_shapes.quoted(astras), most=ASTRAS_IN_BOX)


@dataclass(frozen=True)
class Score:
    """A side's final score, with the terms of the sum."""

    vp: int
    sena: int
    astras: int
    named_astras: int

    @property
    def named_points(self) -> int:
        return _NAMED_ASTRA_POINTS * self.named_astras

    @property
    def total(self) -> int:
        return self.vp + self.sena + self.astras + self.named_points


@dataclass(frozen=True)
class Result:
    pandavas: Score
    kauravas: Score

    def of(self, side: Side) -> Score:
        return self.pandavas if side == Side.PANDAVAS else self.kauravas

    @property
    def winner(self) -> Side | None:
        """The higher score, then the more VP. None is a draw."""
        by_score = leader(self.pandavas.total - self.kauravas.total)
        return by_score or leader(self.pandavas.vp - self.kauravas.vp)

    @property
    def reason(self) -> Literal["score", "vp", "draw"]:
        """What decided the war."""
        if self.pandavas.total != self.kauravas.total:
            return "score"
        return "vp" if self.winner else "draw"


def victory_points(duels: Iterable[Duel]) -> dict[Side, int]:
    winners = [duel.winner for duel in duels]
    return {side: winners.count(side) for side in Side}


def score_war(mode: Mode, duels: Sequence[Duel], leftover: Mapping[Side, Leftover]) -> Result:
    """Score a war as it stands. Fewer duels than the mode has Events is an early end."""
    if len(duels) > len(mode.events):
        raise IllegalMove("too_many_duels", found=len(duels), most=len(mode.events))
    _shapes.fields(leftover, "leftover", list(Side))
    vp = victory_points(duels)
    return Result(*(Score(vp[side], **vars(leftover[side])) for side in Side))


def score_chain(wars: Sequence[Result]) -> Result:
    """The sum of a chain's wars so far, term by term. A tie is broken as in a single war."""
    if len(wars) > len(CHAIN):
        raise IllegalMove("chain_length", found=len(wars))
    return Result(*(_sum([war.of(side) for war in wars]) for side in Side))


def _sum(scores: Sequence[Score]) -> Score:
    return Score(
        vp=sum(score.vp for score in scores),
        sena=sum(score.sena for score in scores),
        astras=sum(score.astras for score in scores),
        named_astras=sum(score.named_astras for score in scores),
    )
