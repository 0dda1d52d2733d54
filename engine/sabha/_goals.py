"""Who won, and why."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.sabha._cards import BLUE_CARDS, BROTHERS, CONSPIRATORS, Faction, Role, faction


class Reason(StrEnum):
    """The one fact that settles a result. Each name belongs to one goal, so it needs one sentence."""

    # The main result, which is also the reason of every conspirator and every card of the Dharma faction.
    CONSPIRATOR_REMOVED = auto()
    CONSPIRATORS_SURVIVED = auto()
    NO_CONSPIRATOR_SOMEONE_REMOVED = auto()
    NO_CONSPIRATOR_NOBODY_REMOVED = auto()

    KARNA_SURVIVED_WITH_CONSPIRATORS = auto()
    KARNA_SURVIVED_ALONE = auto()
    KARNA_REMOVED = auto()
    KARNA_CONSPIRATOR_REMOVED = auto()

    BHISHMA_BOTH_SURVIVED = auto()
    BHISHMA_YUDHISHTHIRA_NOT_SEATED = auto()
    BHISHMA_DURYODHANA_NOT_SEATED = auto()
    BHISHMA_YUDHISHTHIRA_REMOVED = auto()
    BHISHMA_DURYODHANA_REMOVED = auto()

    DRONA_BOTH_SIDES_SURVIVED = auto()
    DRONA_NO_DHARMA_SEATED = auto()
    DRONA_NO_CONSPIRATOR_SEATED = auto()
    DRONA_ALL_DHARMA_REMOVED = auto()
    DRONA_ALL_CONSPIRATORS_REMOVED = auto()

    SANJAYA_FORECAST_RIGHT = auto()
    SANJAYA_FORECAST_WRONG = auto()
    SANJAYA_NO_FORECAST = auto()

    SHIKHANDI_BHISHMA_REMOVED = auto()
    SHIKHANDI_BHISHMA_SURVIVED = auto()
    SHIKHANDI_BHISHMA_NOT_SEATED = auto()

    GANDHARI_SON_SURVIVED_BROTHER_REMOVED = auto()
    GANDHARI_DURYODHANA_NOT_SEATED = auto()
    GANDHARI_DURYODHANA_REMOVED = auto()
    GANDHARI_NO_BROTHER_REMOVED = auto()


_GOALS_MET = frozenset(
    {
        Reason.KARNA_SURVIVED_WITH_CONSPIRATORS,
        Reason.KARNA_SURVIVED_ALONE,
        Reason.BHISHMA_BOTH_SURVIVED,
        Reason.DRONA_BOTH_SIDES_SURVIVED,
        Reason.SANJAYA_FORECAST_RIGHT,
        Reason.SHIKHANDI_BHISHMA_REMOVED,
        Reason.GANDHARI_SON_SURVIVED_BROTHER_REMOVED,
    }
)


@dataclass(frozen=True)
class Verdict:
    """One player's result, by their final card."""

    seat: int
    role: Role
    won: bool
    reason: Reason


@dataclass(frozen=True)
class Outcome:
    """The end of a game. `side` is None when neither side won; `verdicts` starts with seat 1."""

    side: Faction | None
    reason: Reason
    removed: tuple[int, ...]
    verdicts: tuple[Verdict, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(verdict.seat for verdict in self.verdicts if verdict.won)


def decide(
    deck: Collection[Role], final: tuple[Role, ...], removed: Collection[int], forecast_right: bool | None
) -> Outcome:
    seated = frozenset(final)
    fallen = frozenset(final[seat - 1] for seat in removed)
    side, side_reason = _main_result(seated, fallen)
    verdicts = []
    for seat, card in enumerate(final, 1):
        if card in CONSPIRATORS or faction(card, deck) is Faction.DHARMA:
            verdicts.append(Verdict(seat, card, faction(card, deck) is side, side_reason))
        else:
            reason = _sanjaya(forecast_right) if card is Role.SANJAYA else _GOALS[card](seated, fallen)
            verdicts.append(Verdict(seat, card, reason in _GOALS_MET, reason))
    return Outcome(side, side_reason, tuple(sorted(removed)), tuple(verdicts))


def _main_result(seated: frozenset[Role], fallen: frozenset[Role]) -> tuple[Faction | None, Reason]:
    if fallen & CONSPIRATORS:
        return Faction.DHARMA, Reason.CONSPIRATOR_REMOVED
    if seated & CONSPIRATORS:
        return Faction.KAURAVA, Reason.CONSPIRATORS_SURVIVED
    if fallen:
        return Faction.DHARMA, Reason.NO_CONSPIRATOR_SOMEONE_REMOVED
    return None, Reason.NO_CONSPIRATOR_NOBODY_REMOVED


def _karna(seated: frozenset[Role], fallen: frozenset[Role]) -> Reason:
    if Role.KARNA in fallen:
        return Reason.KARNA_REMOVED
    if fallen & CONSPIRATORS:
        return Reason.KARNA_CONSPIRATOR_REMOVED
    return Reason.KARNA_SURVIVED_WITH_CONSPIRATORS if seated & CONSPIRATORS else Reason.KARNA_SURVIVED_ALONE


def _bhishma(seated: frozenset[Role], fallen: frozenset[Role]) -> Reason:
    if Role.YUDHISHTHIRA not in seated:
        return Reason.BHISHMA_YUDHISHTHIRA_NOT_SEATED
    if Role.DURYODHANA not in seated:
        return Reason.BHISHMA_DURYODHANA_NOT_SEATED
    if Role.YUDHISHTHIRA in fallen:
        return Reason.BHISHMA_YUDHISHTHIRA_REMOVED
    if Role.DURYODHANA in fallen:
        return Reason.BHISHMA_DURYODHANA_REMOVED
    return Reason.BHISHMA_BOTH_SURVIVED


def _drona(seated: frozenset[Role], fallen: frozenset[Role]) -> Reason:
    if not seated & BLUE_CARDS:
        return Reason.DRONA_NO_DHARMA_SEATED
    if not seated & CONSPIRATORS:
        return Reason.DRONA_NO_CONSPIRATOR_SEATED
    if seated & BLUE_CARDS <= fallen:
        return Reason.DRONA_ALL_DHARMA_REMOVED
    if seated & CONSPIRATORS <= fallen:
        return Reason.DRONA_ALL_CONSPIRATORS_REMOVED
    return Reason.DRONA_BOTH_SIDES_SURVIVED


def _sanjaya(forecast_right: bool | None) -> Reason:
    if forecast_right is None:
        return Reason.SANJAYA_NO_FORECAST
    return Reason.SANJAYA_FORECAST_RIGHT if forecast_right else Reason.SANJAYA_FORECAST_WRONG


def _shikhandi(seated: frozenset[Role], fallen: frozenset[Role]) -> Reason:
    if Role.BHISHMA not in seated:
        return Reason.SHIKHANDI_BHISHMA_NOT_SEATED
    return Reason.SHIKHANDI_BHISHMA_REMOVED if Role.BHISHMA in fallen else Reason.SHIKHANDI_BHISHMA_SURVIVED


def _gandhari(seated: frozenset[Role], fallen: frozenset[Role]) -> Reason:
    if Role.DURYODHANA not in seated:
        return Reason.GANDHARI_DURYODHANA_NOT_SEATED
    if Role.DURYODHANA in fallen:
        return Reason.GANDHARI_DURYODHANA_REMOVED
    if not fallen & BROTHERS:
        return Reason.GANDHARI_NO_BROTHER_REMOVED
    return Reason.GANDHARI_SON_SURVIVED_BROTHER_REMOVED


_GOALS = {
    Role.KARNA: _karna,
    Role.BHISHMA: _bhishma,
    Role.DRONA: _drona,
    Role.SHIKHANDI: _shikhandi,
    Role.GANDHARI: _gandhari,
}
