import pytest

from narrator.demo.kurukshetra import WarPlayers
from narrator.kurukshetra.muster import MODES
from tests.typed import simulated


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("seed", "cards", "duels"), [(1, 0.0, None), (2, 0.5, None), (3, 1.0, None), (4, 0.5, 3)]
)
def test_random_wars_agree_with_the_engine(mode, seed, cards, duels):
    players = WarPlayers(10 * seed + MODES.index(mode), mode, 2 + seed % 2 * 2, cards=cards, duels=duels)
    night = simulated(players)
    assert players.agrees(night.world.history.games(), night.said)
    assert night.crowd.repeats == 0


def test_a_duel_of_totals_takes_four_answers():
    night = simulated(WarPlayers(5, cards=0.0, skip_setup=True))
    asked = [line for line in night.lines if line["phase"] == "duel" and line["text"].endswith("?")]
    assert len(asked) == 4 * 8
