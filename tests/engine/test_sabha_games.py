"""Whole games of Sabha: the reference games, and properties of seeded random ones."""

import json
from itertools import product
from random import Random

import pytest

from engine import IllegalMove
from engine.sabha import NIGHT_ORDER, Dawn, Role, judge, legal_choices, legal_votes, play_night, shuffle


def random_night(rng):
    deal = shuffle(rng.sample(list(Role), rng.randint(8, 13)), rng)
    options = {role: legal_choices(deal, role) for role in NIGHT_ORDER}
    return deal, {role: rng.choice(legal) for role, legal in options.items() if legal and rng.random() < 0.9}


def test_every_reference_game_agrees(shared):
    lines = (shared / "rules" / "sabha-games.jsonl").read_text().splitlines()
    assert len(lines) == 1500
    assert [game["id"] for game in map(json.loads, lines) if judge(game) != game["expect"]] == []


def test_dawn_without_the_deal_agrees_with_the_record():
    rng = Random(1)
    for _ in range(400):
        deal, choices = random_night(rng)
        night, players = play_night(deal, choices), len(deal.seats)
        votes = [rng.choice([None, *legal_votes(players, seat)]) for seat in range(1, players + 1)]
        dawn, revenge = Dawn(deal.deck, night.final, votes), {}
        while dawn.open:
            step = rng.choice(dawn.open)
            target = night.arrow if step.kind == "arrow" else rng.choice([None, *step.options])
            if step.kind == "revenge" and target:
                revenge[step.role] = target
            dawn = dawn.resolve(target, step.role)
        outcome = dawn.outcome(night.moved if dawn.needs_count(night.forecast) else None, night.forecast)

        record = {"deal": deal.seats, "centre": deal.centre, "night": choices, "votes": votes}
        judgement = judge(json.loads(json.dumps({**record, "revenge": revenge})))
        assert judgement["winners"] == list(outcome.winners)
        assert judgement["removed"] == sorted(removal.seat for removal in dawn.removals)
        assert sorted(night.final) == sorted(deal.seats)
        assert night.moved in dawn.possible_counts


def test_later_choices_never_change_what_an_earlier_turn_learned():
    rng = Random(2)
    for _ in range(100):
        deal, choices = random_night(rng)
        whole, so_far = play_night(deal, choices).learned, {}
        for role, choice in choices.items():
            undecided = {**choice, "swap": False} if role is Role.KRISHNA else choice
            early = play_night(deal, {**so_far, role: undecided}).learned.get(role, {})
            assert early.items() <= whole.get(role, {}).items()
            so_far[role] = choice


def test_exactly_the_listed_choices_are_accepted():
    numbers = range(-1, 8)
    pairs = [list(pair) for pair in product(numbers, repeat=2)]
    candidates = [
        *({key: n} for key in ("protect", "look", "inspect", "aim", "predict", "choose") for n in numbers),
        *({key: pair} for key in ("centre", "swap") for pair in pairs),
        *({"inspect": pair, "swap": swap} for pair in pairs for swap in (True, False)),
    ]
    for deal, role in product([shuffle(NIGHT_ORDER[n : n + 8], Random(n)) for n in range(4)], NIGHT_ORDER):
        legal = legal_choices(deal, role)
        assert all(choice in candidates for choice in legal)
        for choice in candidates:
            if choice in legal:
                play_night(deal, {role: choice})
            else:
                with pytest.raises(IllegalMove):
                    play_night(deal, {role: choice})


def test_a_shuffle_follows_its_seed_and_can_put_any_card_anywhere():
    deck = tuple(Role)[:8]
    deals = [shuffle(deck, Random(seed)) for seed in range(100)]
    assert deals[0] == shuffle(deck, Random(0))
    assert {deal.deck for deal in deals} == {deck}
    assert len({place for deal in deals for place in enumerate(deal.seats + deal.centre)}) == 64


AVENGERS = {"deal": ["bhima", "ashwatthama", "karna", "drona", "vidura"], "centre": list(Role)[2:5]}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("votes", "revenge", "removed"),
    [
        ([2, 1, None, None, None], [("bhima", 3), ("ashwatthama", 4)], [1, 2, 3, 4]),
        ([None, 1, None, None, None], [("bhima", 2), ("ashwatthama", 4)], [1, 2, 4]),
        ([2, 1, None, None, None], [("ashwatthama", 4)], [1, 2, 4]),
    ],
)
def test_a_record_may_give_the_revenges_in_either_order(votes, revenge, removed, order):
    assert judge({**AVENGERS, "votes": votes, "revenge": dict(revenge[::order])})["removed"] == removed


def test_two_revenges_cannot_take_one_seat():
    with pytest.raises(IllegalMove, match="already_removed"):
        judge({**AVENGERS, "votes": [2, 1, None, None, None], "revenge": {"bhima": 3, "ashwatthama": 3}})
