"""Sabha: the deck, the night, the ballot and dawn. Seats and centre positions count from 1."""

from engine.sabha._ballot import check_vote, legal_votes
from engine.sabha._cards import CONSPIRATORS, NIGHT_ORDER, Faction, Role, faction, reading
from engine.sabha._choices import legal_choices
from engine.sabha._dawn import Cause, Dawn, Pending, Removal
from engine.sabha._deal import PACKS, PLAYER_COUNTS, Deal, check_deck, shuffle, stock_deck
from engine.sabha._goals import Outcome, Reason, Verdict
from engine.sabha._night import Night, Swap, play_night
from engine.sabha._record import judge

__all__ = [
    "CONSPIRATORS",
    "NIGHT_ORDER",
    "PACKS",
    "PLAYER_COUNTS",
    "Cause",
    "Dawn",
    "Deal",
    "Faction",
    "Night",
    "Outcome",
    "Pending",
    "Reason",
    "Removal",
    "Role",
    "Swap",
    "Verdict",
    "check_deck",
    "check_vote",
    "faction",
    "judge",
    "legal_choices",
    "legal_votes",
    "play_night",
    "reading",
    "shuffle",
    "stock_deck",
]
