"""Kurukshetra: set-up, the arithmetic of a duel, and the score of a war.

Only the Sena have published values. Every other card's LP is whatever the players call.
"""

from engine.kurukshetra._duel import Attack, Duel, attack_one
from engine.kurukshetra._record import judge
from engine.kurukshetra._sena import Sena, check_sena, check_trade, sena_lp, spoils
from engine.kurukshetra._setup import CHAIN, MODES, PLAYER_COUNTS, Hand, Mode, Side, drawer, starting_hand
from engine.kurukshetra._war import Leftover, Result, Score, score_chain, score_war, victory_points
from engine.kurukshetra._weapons import (
    Astra,
    Brahmadanda,
    Raise,
    Shastra,
    Weapon,
    attack_two,
    can_name,
    cancellable,
    cancelled,
)

__all__ = [
    "CHAIN",
    "MODES",
    "PLAYER_COUNTS",
    "Astra",
    "Attack",
    "Brahmadanda",
    "Duel",
    "Hand",
    "Leftover",
    "Mode",
    "Raise",
    "Result",
    "Score",
    "Sena",
    "Shastra",
    "Side",
    "Weapon",
    "attack_one",
    "attack_two",
    "can_name",
    "cancellable",
    "cancelled",
    "check_sena",
    "check_trade",
    "drawer",
    "judge",
    "score_chain",
    "score_war",
    "sena_lp",
    "spoils",
    "starting_hand",
    "victory_points",
]
