# ruff: noqa: E501
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from demine import Game
from demine.core.layouts import parse_code, to_code
from demine.core.rules import Logic
from demine.dealer.daily import RECIPES, daily_board
from demine.dealer.no_guess import is_no_guess
from demine.solver import odds

# Players have played and shared these boards. If one of them changes, the dealer is wrong.
PINNED = {
    "2026-12-21": "dm1-aaeqaciaaauqibqqaaaaqaqkcakaal7gxfxa",
    "2026-12-22": "dm1-aafaacqaaaoeaiaaakaakeaacjkaa4aasx457cy",
    "2026-12-23": "dm1-aagaadaaablseaaaaadikaaulqceabeibbcaasiaoqqmwki",
    "2026-12-24": "dm1-aagqadiaacdvgaaeaaaaybacdybmdaabciaaciaqilbqqafo4d7g2",
    "2026-12-25": "dm1-aahaadqaabiqqbqbqadaaaaibiccaicfrbbbmerawekciegacaaez6ggz4",
    "2026-12-26": "dm1-aaiaaeaaac5jaacaabieiiabaaxcikawiaccaeiaghijqetaabibabeeimaahkhefvjmg",
    "2026-12-27": "dm1-aajaaeqaaeqsqa5bbaaienaeybaafaitatafqbgaafareaea4aceeaui6aiuebasoaababquaaiebhz35ama",
    "1970-01-01": "dm1-aagqadiaab2qaairqaqqeadigqqazjaauyaaebuiaibbaae6wxcyu",
    "2000-02-29": "dm1-aafaacqaaasyqaaaaaaaqiaaecq3karacha3fey",
    "2027-01-01": "dm1-aahaadqaab2mbcqcraarajekaaqaaiiafyaeaadbmafubmeqaaiiwrck5e",
    "2038-01-19": "dm1-aafaacqaaasacafkbeabcbiaiaafaiaa4wl7jki",
    "2100-03-01": "dm1-aaeqaciaaadyaaccaaqijaeqaqaial2jx33a",
    "9999-12-31": "dm1-aahaadqaabwaauqiiyqiagabyibaiejcaaaabdbetaaqarbkesalgb6z3a",
}
MONDAY = date(2026, 12, 21)


@pytest.mark.parametrize("day", PINNED)
def test_a_date_has_the_same_board_in_every_release(day):
    assert daily_board(date.fromisoformat(day)) == parse_code(PINNED[day])


def test_a_spread_of_a_whole_year_never_changes():
    codes = [to_code(*daily_board(date(2027, 1, 1) + timedelta(days))) for days in range(0, 365, 9)]
    assert len(set(codes)) == len(codes)
    assert sha256("".join(codes).encode()).hexdigest()[:32] == "9db49d8560cb070ba77f77a55649a6c0"


@pytest.mark.parametrize("weekday", range(7))
def test_the_exact_solver_clears_it_from_its_start_without_a_guess(weekday):
    grid, start = daily_board(MONDAY + timedelta(weekday))
    game = Game.from_grid(grid)
    assert len(game.open(*divmod(start, grid.get_num_columns()))) > 1
    while game.status == "playing":
        safe = odds(game.position()).safe
        assert safe
        for cell in safe:
            game.open(*cell)
    assert game.status == "won"
    assert is_no_guess(grid, start, Logic.PATTERNS if weekday else Logic.SINGLE)


def test_each_day_is_larger_denser_and_has_more_snags_than_the_one_before():
    for before, after in pairwise(RECIPES):
        assert after.side > before.side
        assert after.mines / after.side**2 > before.mines / before.side**2
        assert after.snags[0] > before.snags[-1]
