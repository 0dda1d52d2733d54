import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import IllegalMove
from engine.kurukshetra import (
    MODES,
    Astra,
    Attack,
    Brahmadanda,
    Duel,
    Hand,
    Leftover,
    Raise,
    Sena,
    Shastra,
    Side,
    attack_one,
    attack_two,
    can_name,
    cancellable,
    check_sena,
    check_trade,
    drawer,
    judge,
    score_chain,
    score_war,
    sena_lp,
    spoils,
    starting_hand,
)

STAFF = Brahmadanda()
WON, LOST = Duel(Attack(20, 1), Attack(20)), Duel(Attack(20, -1), Attack(20))


def sena(*lps):
    return tuple(list(Sena)[lp - 1] for lp in lps)


def war(duels, pandavas=(), kauravas=()):
    leftover = {Side.PANDAVAS: Leftover(*pandavas), Side.KAURAVAS: Leftover(*kauravas)}
    return score_war(MODES[1], duels, leftover)


def test_modes():
    sizes = {key: (len(m.events), *(len(m.warriors(side)) for side in Side)) for key, m in MODES.items()}
    assert sizes == {1: (8, 6, 6), 2: (8, 6, 6), 3: (10, 8, 8), "campaign": (24, 12, 12)}
    for side in Side:
        assert {n for key in (1, 2, 3) for n in MODES[key].warriors(side)} == set(range(1, 13))


def test_starting_hands():
    assert starting_hand(MODES[1], 2) == Hand(6, tuple(zip(Sena, (10, 8, 6, 4, 2), strict=True)), 8, 12)
    assert starting_hand(MODES[3], 4) == Hand(4, tuple(zip(Sena, (5, 4, 3, 2, 1), strict=True)), 4, 6)


def test_the_kauravas_draw_first():
    assert [drawer(duel) for duel in (1, 2, 3)] == ["kauravas", "pandavas", "kauravas"]


def test_attack_one():
    assert attack_one(12, sena(5, 5, 5), 3) == 30
    assert attack_one(12, ()) == 12


@pytest.mark.parametrize(
    ("own", "enemy", "total"),
    [
        (Raise(), Raise(), 0),
        (Raise([Astra(8), Shastra(4)]), Raise(), 12),
        (Raise([Shastra(3, True), Shastra(4, True)]), Raise([STAFF]), 17),
        (Raise([Astra(8)], withdrawn=True, caught=1), Raise(), 0),
        (Raise([Astra(8)], caught=1), Raise(), 7),
        (Raise([Astra(8)], caught=1), Raise([STAFF]), -1),
        (Raise([Astra(8), Astra(6)], caught=2), Raise([STAFF, STAFF]), -2),
        (Raise([Astra(6), Astra(8)]), Raise([STAFF]), 6),
        (Raise([Astra(8), Astra(8)]), Raise([STAFF], names=Astra(8)), 8),
        (Raise([Astra(6), Astra(8)]), Raise([STAFF], names=Astra(6)), 8),
        (Raise([Astra(8)]), Raise([STAFF], withdrawn=True), 8),
        (Raise([STAFF, Astra(8)]), Raise([STAFF]), 0),
    ],
)
def test_attack_two(own, enemy, total):
    assert attack_two(own, enemy) == total


def test_a_brahmadanda_has_a_choice_only_between_two_different_revealed_astras():
    two = Raise([Astra(6), Astra(8)])
    assert cancellable(two) == (Astra(8), Astra(6))
    assert cancellable(Raise([STAFF, Shastra(3)])) == cancellable(Raise(two.weapons, withdrawn=True)) == ()
    assert can_name(Raise([STAFF]), two)
    assert not can_name(Raise([STAFF, STAFF]), two)
    assert not can_name(Raise([STAFF]), Raise([Astra(8), Astra(8)]))


@pytest.mark.parametrize(
    ("bp", "deployed", "taken"),
    [(7, (1, 5, 4, 2), (5, 2)), (4, (5, 3, 2, 2), (3,)), (0, (1, 1, 1), ()), (40, (1, 2, 3), (3, 2, 1))],
)
def test_spoils(bp, deployed, taken):
    assert spoils(bp, sena(*deployed)) == sena(*taken)


@given(st.integers(0, 20), st.lists(st.sampled_from(Sena), max_size=8))
def test_spoils_never_exceed_the_bp_or_leave_a_card_it_could_pay_for(bp, deployed):
    taken = spoils(bp, deployed)
    for card in taken:
        deployed.remove(card)
    assert sena_lp(taken) <= bp
    assert all(card.lp > bp - sena_lp(taken) for card in deployed)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (lambda: starting_hand(MODES[1], 3), "war_player_count"),
        (lambda: check_sena(sena(5, 5)), "too_few_sena"),
        (lambda: check_sena(sena(5, 5, 5, 1), short=True), "sena_too_strong"),
        (lambda: check_sena(sena(5) * 5), "sena_not_in_box"),
        (lambda: check_trade(8, sena(5, 2)), "unequal_trade"),
        (lambda: check_trade(8, sena(5, 3), traded=True), "second_trade"),
        (lambda: check_trade(0, ()), "worthless_trade"),
        (lambda: attack_one(-1, sena(1, 1, 1)), "negative_lp"),
        (lambda: Raise([STAFF, Astra(1), Shastra(1)]), "too_many_weapons"),
        (lambda: Raise([Shastra(1)], caught=1), "caught_without_astra"),
        (lambda: Raise([Astra(1)], names=Astra(2)), "no_brahmadanda"),
        (lambda: attack_two(Raise([Astra(1)]), Raise([STAFF], names=Astra(2))), "astra_not_revealed"),
        (lambda: Attack(-1), "negative_attack_one"),
        (lambda: Attack(9, -3), "attack_two_too_low"),
        (lambda: Leftover(astras=-1), "negative_leftover"),
        (lambda: Leftover(sena=61), "leftover_sena"),
        (lambda: Leftover(astras=20, named_astras=5), "leftover_astras"),
        (lambda: war([WON] * 9), "too_many_duels"),
        (lambda: score_chain([war([])] * 4), "chain_length"),
    ],
)
def test_refusals(action, code):
    with pytest.raises(IllegalMove) as caught:
        action()
    assert caught.value.code == code


def test_a_short_side_trades_and_deploys_what_it_has():
    assert check_trade(8, sena(5, 3)) is None
    assert check_sena(sena(5, 3), short=True) is None


@pytest.mark.parametrize(
    ("result", "winner", "reason"),
    [
        (war([WON] * 3, kauravas=(1, 1, 1)), "kauravas", "score"),
        (war([WON, WON, LOST], kauravas=(1,)), "pandavas", "vp"),
        (war([WON, LOST], pandavas=(2,), kauravas=(0, 0, 1)), None, "draw"),
    ],
)
def test_the_score_decides_and_then_the_vp(result, winner, reason):
    assert (result.winner, result.reason) == (winner, reason)


def test_a_chain_goes_to_the_sum_of_scores_not_to_most_wars():
    chain = score_chain([war([WON]), war([WON], (1,)), war([LOST], kauravas=(1, 1, 2))])
    assert (chain.pandavas.total, chain.kauravas.total, chain.winner) == (3, 7, "kauravas")


def test_a_record():
    record = {
        "game": "kurukshetra",
        "mode": "campaign",
        "duels": [{"pandavas": [18, -1], "kauravas": [14, 8]}, {"kauravas": [21, 0], "pandavas": [15, 6]}],
        "leftover": {
            "pandavas": {"sena": 2, "astras": 1, "named_astras": 3},
            "kauravas": {"sena": 7, "astras": 0, "named_astras": 0},
        },
    }
    assert judge(record) == {
        "duels": [{"winner": "kauravas", "bp": 5}, {"winner": None, "bp": 0}],
        "vp": {"pandavas": 0, "kauravas": 1},
        "score": {"pandavas": 9, "kauravas": 8},
        "winner": "pandavas",
    }
