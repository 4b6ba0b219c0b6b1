import random

import pytest

from demine.coach.puzzles.glicko import Rating, after_period, after_puzzle, ratings


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = after_period(Rating(1500, 200, 0.06), games)
    # He rounds as he goes, and so gets 1464.06 where exact arithmetic gets 1464.05.
    assert after.value == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.005)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


@pytest.mark.parametrize("skill", [800, 1400, 2100])
def test_the_rating_finds_a_players_skill_and_settles(skill):
    dice, player = random.Random(skill), Rating()
    for _ in range(300):
        puzzle = round(player.value)
        solved = dice.random() < 1 / (1 + 10 ** ((puzzle - skill) / 400))
        player = after_puzzle(player, puzzle, solved=solved)
    assert (player.value, player.is_provisional) == (
        pytest.approx(skill, abs=2.5 * player.deviation),
        False,
    )


@pytest.mark.parametrize(
    ("puzzle", "solved"), [(700, True), (2400, False), (10_000, True), (0, False)]
)
def test_an_endless_run_of_one_result_stays_a_number(puzzle, solved):
    values = [each.value for each in ratings([(puzzle, solved)] * 3000)]
    assert values == sorted(values, reverse=not solved)
    assert abs(values[-1]) < 100_000
