"""Who may vote for whom, and what a vote weighs."""

from engine._errors import IllegalMove
from engine.sabha._cards import CONSPIRATORS, Role
from engine.sabha._deal import check_players, check_seat


def legal_votes(players: int, voter: int) -> tuple[int, ...]:
    """The seats that `voter` may vote for. Abstaining (None) is always legal too."""
    check_vote(players, voter, None)
    return tuple(seat for seat in range(1, players + 1) if seat != voter)


def check_vote(players: int, voter: int, target: int | None) -> None:
    """Refuse a vote unless it is for another seat at the table, or an abstention."""
    check_players(players)
    check_seat(voter, "voter", players)
    if target is not None and check_seat(target, "votes", players) == voter:
        raise IllegalMove("self_vote", seat=voter)


def weight(voter: Role, target: Role) -> int:
    """The weight of a vote, by the final cards at both ends."""
    if voter is Role.YUDHISHTHIRA and target in CONSPIRATORS:
        return 2
    if voter is Role.GANDHARI and target is Role.DURYODHANA:
        return 0
    return 1
