"""The rulings of Sabha, each as a small game."""

import pytest

from engine import IllegalMove
from engine.sabha import (
    PACKS,
    PLAYER_COUNTS,
    Dawn,
    Deal,
    Reason,
    Removal,
    Role,
    Swap,
    check_deck,
    check_vote,
    legal_votes,
    play_night,
    reading,
    stock_deck,
)

SPARE = ["nakula", "vidura", "draupadi", "sahadeva", "krishna", "drona", "gandhari", "karna"]


def deal(seats, centre=""):
    """The named cards, with spare ones to make up five seats and a centre."""
    seats, centre = seats.split(), centre.split()
    spare = (card for card in SPARE if card not in seats + centre)
    seats += [next(spare) for _ in range(5 - len(seats))]
    centre += [next(spare) for _ in range(3 - len(centre))]
    return Deal(seats, centre)


def dawn(seats, out=(), centre=""):
    """Dawn after a ballot that gives one vote to each seat of `out`, cast by the seat before it."""
    table = deal(seats, centre)
    after = [2, 3, 4, 5, 1]
    return Dawn(table.deck, table.seats, [seat if seat in out else None for seat in after])


def refusal(action, *args, **kwargs):
    with pytest.raises(IllegalMove) as caught:
        action(*args, **kwargs)
    return caught.value.code


def test_card_numbers():
    assert [Role(card).number for card in ("yudhishthira", "duryodhana", "gandhari")] == [1, 9, 18]


@pytest.mark.parametrize(
    ("pack", "additions"),
    [
        ("beginner", "vidura dushasana bhishma drona arjuna draupadi"),
        ("standard", "nakula dushasana bhishma draupadi arjuna sanjaya"),
        ("advanced", "gandhari ashwatthama bhishma shikhandi nakula sanjaya"),
    ],
)
def test_each_player_adds_one_card_to_a_stock_deck(pack, additions):
    cards = {"duryodhana", "shakuni", "karna", "yudhishthira", "bhima", "sahadeva", "krishna"}
    for players, card in zip(PLAYER_COUNTS, additions.split(), strict=True):
        cards.add(card)
        assert set(stock_deck(pack, players)) == cards


def test_illegal_decks():
    deck = stock_deck(PACKS[0], 5)
    assert refusal(stock_deck, PACKS[0], 11) == "player_count"
    assert refusal(stock_deck, "expert", 5) == "unknown_name"
    assert refusal(check_deck, deck, 6) == "deck_size"
    assert refusal(check_deck, (*deck[:-1], deck[0]), 5) == "duplicate_card"


@pytest.mark.parametrize(
    ("card", "deck", "readings"),
    [
        ("bhima", [], "dharma pandava with pandava"),
        ("vidura", [], "dharma pandava with unknown"),
        ("shakuni", [], "kaurava kaurava against unknown"),
        ("ashwatthama", [], "kaurava kaurava against kuru"),
        ("karna", [], "kaurava other against kuru"),
        ("drona", [], "kuru other against unknown"),
        ("gandhari", [], "independent other against unknown"),
        ("shikhandi", [Role.BHISHMA], "independent other with unknown"),
        ("shikhandi", [], "dharma pandava with unknown"),
    ],
)
def test_readings(card, deck, readings):
    readers = (Role.KRISHNA, Role.VIDURA, Role.DRAUPADI, Role.DRONA)
    assert [reading(reader, Role(card), deck) for reader in readers] == readings.split()


def test_ashwatthama_is_seen_but_sees_nobody_and_karna_is_not_seen():
    assert play_night(deal("duryodhana ashwatthama karna"), {}).learned == {
        "duryodhana": {"conspirators": [{"seat": 2, "role": "ashwatthama"}]},
        "karna": {"duryodhana": 1},
        "nakula": {"sahadeva": None},
    }


def test_a_swap_undone_counts_four_and_krishna_reads_after_shakuni():
    table = deal("shakuni krishna karna bhima sanjaya")
    night = play_night(table, {"krishna": {"inspect": [3, 4], "swap": True}, "shakuni": {"swap": [3, 4]}})
    assert night.final == table.seats
    assert night.learned["sanjaya"] == {"moved": 4}
    assert night.learned["krishna"] == {"factions": ["dharma", "kaurava"]}


def test_the_shield_stops_both_swaps_but_no_look():
    table = deal("shakuni krishna bhishma sahadeva karna")
    choices = {
        "bhishma": {"protect": 3},
        "sahadeva": {"look": 3},
        "shakuni": {"swap": [3, 4]},
        "krishna": {"inspect": [5, 3], "swap": True},
    }
    night = play_night(table, choices)
    assert (night.final, night.moved, night.shield) == (table.seats, 0, 3)
    assert night.swaps == (Swap("shakuni", (3, 4), True), Swap("krishna", (5, 3), True))
    assert night.learned["sahadeva"] == {"card": "bhishma", "faction": "kuru"}


def test_a_turn_stays_with_the_starting_card_and_reads_the_final_one():
    choices = {"shakuni": {"swap": [2, 3]}, "vidura": {"inspect": 3}, "gandhari": {"choose": 3}}
    learned = play_night(deal("shakuni vidura karna gandhari"), choices).learned
    assert learned["vidura"] == {"reading": "pandava"}
    assert learned["karna"] == {"duryodhana": None, "chosen": True}


def test_a_night_cannot_be_changed_through_what_was_learned():
    night = play_night(deal("karna"), {})
    night.learned["karna"].clear()
    assert night.learned["karna"] == {"duryodhana": None}


@pytest.mark.parametrize(
    ("role", "choice", "code"),
    [
        ("nakula", {}, "no_night_choice"),
        ("arjuna", {"aim": 1}, "not_seated"),
        ("shakuni", {"swap": [1, 2]}, "own_seat"),
        ("shakuni", {"swap": [2, 2]}, "same_seat"),
        ("shakuni", {"swap": [2, 6]}, "no_such_seat"),
        ("shakuni", {"swap": [2, 3, 4]}, "wrong_length"),
        ("krishna", {"inspect": [1, 3]}, "missing_key"),
        ("krishna", {"inspect": [1, 3], "swap": 1}, "not_flag"),
        ("sahadeva", {"look": 1, "centre": [1, 2]}, "look_or_centre"),
        ("sahadeva", {"centre": [2, 2]}, "same_centre_card"),
        ("sahadeva", {"centre": [0, 2]}, "too_low"),
        ("sahadeva", {"centre": [1, 4]}, "too_high"),
        ("sanjaya", {"predict": 5}, "forecast_range"),
    ],
)
def test_illegal_night_choices(role, choice, code):
    assert refusal(play_night, deal("shakuni krishna sahadeva sanjaya nakula"), {role: choice}) == code


def test_votes():
    assert legal_votes(5, 2) == (1, 3, 4, 5)
    assert refusal(check_vote, 5, 2, 2) == "self_vote"
    assert refusal(check_vote, 5, 2, 0) == "no_such_seat"


def test_vote_weights():
    table = deal("yudhishthira gandhari duryodhana karna")
    ballot = Dawn(table.deck, table.seats, [3, 3, 4, None, None])
    assert (ballot.weights, ballot.tally) == ((2, 0, 1, 0, 0), (0, 0, 2, 1, 0))
    assert Dawn(table.deck, table.seats, [4, 4, None, None, None]).weights[:2] == (1, 1)
    assert Dawn(table.deck, table.seats, [None, 3, None, None, None]).removals == ()


def test_declared_cards_must_come_from_the_deck_once_each():
    table = deal("bhima")
    assert refusal(Dawn, table.deck, ["arjuna", *table.seats[1:]], [None] * 5) == "not_in_deck"
    assert refusal(Dawn, table.deck, ["nakula", *table.seats[1:]], [None] * 5) == "duplicate_card"
    assert refusal(Dawn, table.deck, table.seats, [None] * 4) == "vote_count"


def test_nothing_is_asked_when_the_whole_table_is_out():
    everyone = dawn("bhima arjuna ashwatthama", out=range(1, 6))
    assert everyone.pending is None
    assert everyone.outcome().removed == (1, 2, 3, 4, 5)
    assert refusal(everyone.resolve, 1, Role.BHIMA) == "nobody_left"


def test_the_arrow_lands_before_any_revenge():
    start = dawn("bhima arjuna ashwatthama", out=[1, 2])
    assert [step.kind for step in start.open] == ["arrow"]
    assert refusal(start.resolve, 4, Role.BHIMA) == refusal(start.outcome) == "still_pending"
    after = start.resolve(3)
    assert [(step.role, step.options) for step in after.open] == [("bhima", (4, 5)), ("ashwatthama", (4, 5))]
    assert after.resolve(5, Role.ASHWATTHAMA).resolve(4).removals[2:] == (
        Removal(3, "arrow", 2),
        Removal(5, "revenge", 3),
        Removal(4, "revenge", 1),
    )
    assert len(start.removals) == 2


def test_a_revenge_on_arjuna_fires_the_arrow_before_the_other_revenge():
    assert dawn("bhima arjuna ashwatthama", out=[1, 3]).resolve(2).pending.kind == "arrow"


@pytest.mark.parametrize("target", [1, 2, None])
def test_an_arrow_at_its_holder_or_someone_out_is_spent_for_nothing(target):
    after = dawn("arjuna", out=[1, 2]).resolve(target)
    assert after.outcome().removed == (1, 2)
    assert refusal(after.resolve, 3) == "nothing_pending"


def test_illegal_revenges():
    start = dawn("bhima ashwatthama", out=[1, 3])
    assert refusal(start.resolve, 3) == "already_removed"
    assert refusal(start.resolve, 4, Role.ASHWATTHAMA) == "avenger_not_removed"
    assert refusal(dawn("bhima", out=[1]).resolve, 4, Role.ASHWATTHAMA) == "not_seated"


def test_the_count_is_needed_only_when_the_forecast_could_be_right():
    one_swapper = dawn("sanjaya shakuni")
    assert [forecast for forecast in (None, *range(5)) if one_swapper.needs_count(forecast)] == [0, 2]
    assert one_swapper.outcome(forecast=4).verdicts[0].reason == "sanjaya_forecast_wrong"
    assert one_swapper.outcome(moved=2, forecast=2).verdicts[0].won
    assert refusal(one_swapper.outcome, forecast=2) == "count_needed"
    assert refusal(one_swapper.outcome, moved=4, forecast=4) == "impossible_count"
    assert dawn("sanjaya").outcome(forecast=0).verdicts[0].won
    assert not dawn("shakuni").needs_count(2)


# The card under test sits at seat 1. Each row is: cards, seats voted out, whether seat 1 wins, and why.
GOALS = [
    ("vidura shakuni", [1, 2], True, "conspirator_removed"),
    ("shakuni dushasana", [2], False, "conspirator_removed"),
    ("shakuni karna", [2], True, "conspirators_survived"),
    ("vidura karna", [1], True, "no_conspirator_someone_removed"),
    ("vidura karna", [], False, "no_conspirator_nobody_removed"),
    ("shikhandi shakuni", [2], True, "conspirator_removed"),
    ("karna shakuni", [3], True, "karna_survived_with_conspirators"),
    ("karna", [3], True, "karna_survived_alone"),
    ("karna shakuni", [1], False, "karna_removed"),
    ("karna shakuni", [2], False, "karna_conspirator_removed"),
    ("bhishma yudhishthira duryodhana", [1], True, "bhishma_both_survived"),
    ("bhishma duryodhana", [], False, "bhishma_yudhishthira_not_seated"),
    ("bhishma yudhishthira", [], False, "bhishma_duryodhana_not_seated"),
    ("bhishma yudhishthira duryodhana", [2], False, "bhishma_yudhishthira_removed"),
    ("bhishma yudhishthira duryodhana", [3], False, "bhishma_duryodhana_removed"),
    ("drona shakuni dushasana", [2, 4], True, "drona_both_sides_survived"),
    ("drona shakuni shikhandi karna gandhari", [], False, "drona_no_dharma_seated"),
    ("drona karna", [], False, "drona_no_conspirator_seated"),
    ("drona shakuni shikhandi karna vidura", [5], False, "drona_all_dharma_removed"),
    ("drona shakuni karna", [2], False, "drona_all_conspirators_removed"),
    ("sanjaya", [], False, "sanjaya_no_forecast"),
    ("shikhandi bhishma", [2], True, "shikhandi_bhishma_removed"),
    ("shikhandi bhishma", [3], False, "shikhandi_bhishma_survived"),
    ("gandhari karna duryodhana nakula", [4], True, "gandhari_son_survived_brother_removed"),
    ("gandhari nakula", [2], False, "gandhari_duryodhana_not_seated"),
    ("gandhari nakula duryodhana", [2, 3], False, "gandhari_duryodhana_removed"),
    ("gandhari draupadi duryodhana", [2], False, "gandhari_no_brother_removed"),
]


@pytest.mark.parametrize(("seats", "out", "won", "reason"), GOALS)
def test_goals(seats, out, won, reason):
    verdict = dawn(seats, out).outcome().verdicts[0]
    assert (verdict.won, verdict.reason) == (won, Reason(reason))


def test_shikhandi_cannot_win_with_bhishma_in_the_centre():
    outcome = dawn("shikhandi shakuni", [2], centre="bhishma").outcome()
    assert outcome.side == "dharma"
    assert (outcome.verdicts[0].won, outcome.verdicts[0].reason) == (False, "shikhandi_bhishma_not_seated")
