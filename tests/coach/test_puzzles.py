from functools import cache
from statistics import median

import pytest

from demine import Position
from demine.coach.hints import hint
from demine.coach.patterns import PATTERNS
from demine.coach.puzzles.difficulty import difficulty
from demine.coach.puzzles.maker import find_cut, make_puzzle
from demine.coach.puzzles.refutation import counterexample
from demine.core.cells import FLAG, HIDDEN, find_all
from demine.core.game import CancelledError
from demine.solver import odds
from tests.solver.reference import around, position_of
from tests.support import assert_refused, run

RATINGS = (700, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400)


@cache
def cuts(rating):
    return [find_cut(rating, seed) for seed in range(12 if rating < 2000 else 6)]


def by_brute_force(position):
    """Try every way to fill the cells beside numbers. Return what each covered cell can hold."""
    numbers = {
        at: [near for near in around(position, at) if position.cells[near] >= HIDDEN]
        for at, shown in enumerate(position.cells)
        if shown < HIDDEN
    }
    edge = list(dict.fromkeys(cell for cells in numbers.values() for cell in cells))
    inland = [at for at, shown in enumerate(position.cells) if shown >= HIDDEN and at not in edge]
    can_hold, laid = {cell: set() for cell in edge + inland}, {}

    def fits(number):
        known = [laid[cell] for cell in numbers[number] if cell in laid]
        return 0 <= position.cells[number] - sum(known) <= len(numbers[number]) - len(known)

    def fill():
        if len(laid) < len(edge):
            cell = edge[len(laid)]
            for laid[cell] in (0, 1):
                if all(fits(near) for near in around(position, cell) if near in numbers):
                    fill()
            del laid[cell]
        elif 0 <= (rest := position.mines - sum(laid.values())) <= len(inland):
            for cell, mine in laid.items():
                can_hold[cell].add(mine)
            for cell in inland:
                can_hold[cell] |= {0} if rest < len(inland) else set()
                can_hold[cell] |= {1} if rest else set()

    fill()
    return can_hold


@pytest.mark.parametrize("rating", RATINGS)
def test_the_answer_is_exactly_the_cells_that_brute_force_finds_certain(rating):
    for puzzle, _, _ in cuts(rating):
        can_hold, flags = by_brute_force(puzzle.position), find_all(puzzle.position.cells, FLAG)
        assert {cell for cell, held in can_hold.items() if held == {0}} == set(puzzle.safe)
        assert {cell for cell, held in can_hold.items() if held == {1}} == {*puzzle.mines, *flags}
        assert 1 <= len(puzzle.safe + puzzle.mines) <= 8


@pytest.mark.parametrize("rating", RATINGS)
def test_a_puzzle_is_a_piece_of_a_game_in_which_its_answer_was_certain_too(rating):
    for puzzle, spot, box in cuts(rating):
        kept, shown = box.cells(spot.position), puzzle.position.cells
        assert [at >= HIDDEN for at in shown] == [spot.position.cells[at] >= HIDDEN for at in kept]
        assert puzzle.position.mines == sum(spot.layout[at] for at in kept)
        assert {spot.chances[kept[cell]] for cell in puzzle.safe} <= {0}
        assert {spot.chances[kept[cell]] for cell in puzzle.mines} <= {1}


@pytest.mark.parametrize("rating", RATINGS)
def test_the_rating_is_near_the_one_asked_for_and_goes_with_the_pattern(rating):
    puzzles = [cut.puzzle for cut in cuts(rating)]
    assert abs(median(puzzle.rating for puzzle in puzzles) - rating) <= 120
    kinds = PATTERNS[:2] if rating < 1000 else PATTERNS[2:7] if rating < 1600 else PATTERNS[7:]
    assert {puzzle.pattern for puzzle in puzzles} <= set(kinds)


@pytest.mark.parametrize("rating", RATINGS[2:])
def test_a_hard_puzzle_is_not_padded_with_what_one_number_gives_away(rating):
    for puzzle, _, _ in cuts(rating):
        assert hint(puzzle.position).pattern not in ("all mines", "all safe")


@pytest.mark.parametrize("pattern", PATTERNS)
def test_every_pattern_can_be_asked_for_at_any_rating(pattern):
    assert [make_puzzle(rating, 1, pattern).pattern for rating in (0, 1900)] == [pattern] * 2


@pytest.mark.parametrize(
    ("picture", "mines", "rating", "pattern"),
    [
        ("H10/110/000", 1, 700, "all mines"),
        ("001HH/001HH/001HH/001HH", 4, 1140, "1-1"),
        ("0000/1221/HHHH/HHHH", 4, 1320, "1-2-2-1"),
        ("01HH/13HH/HHHH/HHHH", 5, 1600, "chain"),
        ("H2HH/F211/1100/0000", 2, 1680, "mine total"),
    ],
)
def test_known_positions_have_their_ratings(picture, mines, rating, pattern):
    position = position_of(picture, mines)
    assert difficulty(position, odds(position).chances)[:2] == (rating, pattern)


def test_a_counterexample_fits_every_number():
    for puzzle, _, _ in cuts(1600):
        position = puzzle.position
        undecided = [at for at, chance in enumerate(odds(position).chances) if 0 < chance < 1]
        for cell, is_mine in ((cell, it) for cell in undecided for it in (False, True)):
            way = counterexample(position, cell, is_mine=is_mine)
            way |= dict.fromkeys(find_all(position.cells, FLAG), True)
            assert way[cell] == is_mine
            for at, shown in enumerate(position.cells):
                assert shown >= HIDDEN or shown == sum(way.get(n, 0) for n in around(position, at))


def test_the_search_can_be_cancelled():
    with pytest.raises(CancelledError):
        make_puzzle(2400, 1, cancelled=lambda: True)


def test_the_command_repeats_for_a_seed_and_stores_nothing(capsys, home):
    words = ("puzzle", "--json", "--rating", 1200, "--seed", 5, "--count", 20)
    lines = run(capsys, *words).json
    assert (lines, len({line["position"] for line in lines})) == (run(capsys, *words).json, 20)
    for line in lines:
        position = Position.parse(line["position"])
        result = odds(position)
        assert list(map(tuple, line["safe"])) == result.safe
        assert list(map(tuple, line["mines"])) == sorted({*result.mines} & {*position.hidden()})
    assert not home.exists()


def test_the_command_prints_for_people_what_hint_can_read(capsys, tmp_path):
    (tmp_path / "it").write_text(text := run(capsys, "puzzle", "--seed", 1).out)
    assert "Rating 1" in text
    assert run(capsys, "hint", tmp_path / "it").status == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [("--count 0", "at least 1"), ("--rating 9000", "from 700 to 2400"), ("--rating x", "whole")],
)
def test_the_command_refuses_what_cannot_be(capsys, words, cause):
    assert_refused(run(capsys, "puzzle", *words.split()), cause)
