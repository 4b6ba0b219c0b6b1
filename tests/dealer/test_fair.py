from collections import Counter
from dataclasses import replace

import pytest

from demine import Game, Grid, new_game
from demine.core.cells import HIDDEN
from demine.core.game import CancelledError
from demine.core.moves import Action, Move
from demine.core.randomness import RandomStream
from demine.core.rules import Rules
from demine.dealer.fair import deal_fair
from demine.solver import best_move, odds
from demine.solver.counting.sampling import draw_layout
from tests.solver.reference import COMPILED, compiled_only, layouts, position_of, scattered
from tests.support import A, C, D, grid_of


def fair_game(grid, *opened, seed=0):
    game = Game(replace(Rules.of_grid(grid), mode="fair"), seed, grid, deal_fair)
    for cell in opened:
        game.open(*cell)
    return game


def mines_of(layout):
    return frozenset(cell for cell, mine in enumerate(layout) if mine)


def assert_uniform(seen, expected):
    assert set(seen) == set(expected)
    each, freedom = seen.total() / len(expected), len(expected) - 1
    chi_square = sum((times - each) ** 2 / each for times in seen.values())
    assert chi_square < freedom + 4 * (2 * freedom) ** 0.5


def test_a_coin_flip_is_always_won():
    game = fair_game(grid_of(D), (0, 3), (0, 0))
    assert game.status == "won"
    assert str(game.grid) == "....\n*..."


def test_a_lucky_guess_moves_no_mine():
    game = fair_game(grid_of(D), (0, 3), (1, 0))
    assert (game.status, game.record().laid) == ("won", {})


@pytest.mark.parametrize(("picture", "start", "mine"), [(A, (2, 0), (0, 0)), (C, (0, 0), (0, 2))])
def test_a_proven_mine_goes_off(picture, start, mine):
    assert fair_game(grid_of(picture), start, mine).status == "lost"


def test_a_needless_guess_meets_the_layout_as_it_lies():
    game = fair_game(grid_of("*...."), (0, 1))
    result = odds(game.position())
    assert (result[0, 0], result.safe) == (0.5, [(0, 3), (0, 4)])
    game.open(0, 0)
    assert game.status == "lost"


def test_a_sealed_pocket_is_rescued_while_a_safe_cell_waits_elsewhere():
    game = fair_game(grid_of("*..*...*."), (0, 1), (0, 5))
    assert odds(game.position()).safe == [(0, 8)]
    game.open(0, 0)
    assert (game.status, str(game.grid)) == ("playing", "..**...*.")


def test_a_chord_on_a_guessed_flag_is_rescued():
    game = fair_game(grid_of(D), (0, 3))
    game.flag(1, 0)
    game.chord(0, 1)
    assert game.status == "won"


def test_a_chord_spares_every_cell_that_it_opens():
    for seed in range(20):
        game = fair_game(grid_of("*..../....*/..*.."), (0, 1), seed=seed)
        game.flag(1, 1)
        game.chord(0, 1)
        assert game.status != "lost"
        assert game.grid.is_bomb_at_location(1, 1)


def test_a_chord_on_flags_that_cannot_all_be_right_loses():
    # The 1 allows only one of the two flags, though either could be a mine.
    game = fair_game(grid_of("*...*./...*../..*..."), (1, 0), (1, 2))
    assert not odds(game.position()).safe
    game.flag(0, 1)
    game.flag(2, 1)
    game.chord(1, 2)
    assert game.status == "lost"


@pytest.mark.parametrize("first_click", ["any", "safe", "opening"])
def test_the_first_click_never_loses(first_click):
    for seed in range(30):
        game = new_game(
            rows=5, columns=5, mines=15, mode="fair", first_click=first_click, seed=seed
        )
        game.open(2, 2)
        assert game.status != "lost"
        assert first_click != "opening" or game.position()[2, 2] == 0


def test_best_play_wins_every_game_and_the_record_replays_through_undo():
    rescues = 0
    for seed in range(30 if COMPILED else 3):
        game = new_game(rows=6, columns=6, mines=10, mode="fair", seed=seed)
        while game.status != "won":
            cell, before = best_move(game.position()), game.grid
            game.open(*cell)
            assert game.status != "lost"
            if before is not None and (rescue := game.grid) != before:
                rescues += 1
                game.undo()
                assert game.grid == before
                game.open(*cell)
                assert game.grid == rescue
        copy = Game.from_record(game.record())
        assert (copy.position(), copy.grid) == (game.position(), game.grid)
    assert rescues


def test_a_rescue_is_uniform_among_the_layouts_that_spare_the_cell():
    grid, seen = grid_of("*.../..../.*.*"), Counter()
    for seed in range(3000 if COMPILED else 600):
        game = fair_game(grid, (0, 1), seed=seed)
        position = game.position()
        game.open(0, 0)
        seen[mines_of(game.grid.layout)] += 1
    assert_uniform(seen, [mines for mines in layouts(position) if 0 not in mines])


def test_layouts_are_drawn_uniformly_across_parts_and_mine_counts():
    position, stream = position_of("H1H1HHH1H1HHH1H1HHH", 6), RandomStream(1)
    draws = 20_000 if COMPILED else 1000
    seen = Counter(mines_of(draw_layout(position, [], stream)) for _ in range(draws))
    assert_uniform(seen, layouts(position))


@compiled_only
def test_drawn_layouts_follow_the_odds_on_a_large_board():
    _, position = scattered(120, 120, 2900, 0.75, seed=2)
    result, stream, draws = odds(position), RandomStream(1), 200
    grids = [Grid.from_layout(120, 120, draw_layout(position, [], stream)) for _ in range(draws)]
    for grid in grids[:5]:
        assert grid.get_num_bombs() == 2900
        assert all(n in (HIDDEN, grid.counts[cell]) for cell, n in enumerate(position.cells))
    scores = [
        (sum(grid.layout[cell] for grid in grids) - draws * p) ** 2 / (draws * p * (1 - p))
        for cell, p in enumerate(result.chances)
        if 0.05 < p < 0.95
    ]
    assert sum(scores) / len(scores) == pytest.approx(1, abs=0.25)


@compiled_only
def test_a_position_too_tangled_to_count_gets_the_benefit_of_the_doubt():
    # Numbers on a lattice, each 3 or 4: all are joined, and nothing is certain.
    side = 61
    grid = Grid(side, side, 1700, seed=3)
    game = Game(replace(Rules.of_grid(grid), mode="fair"), 0, grid, deal_fair)
    for cell in range(side * side):
        row, column = divmod(cell, side)
        if (row + column) % 2 == 0 and not grid.layout[cell] and 3 <= grid.counts[cell] <= 4:
            game.open(row, column)
    position = game.position()
    result = odds(position)
    assert not result.exact
    assert not result.safe
    mine = next(
        c for c in range(side * 30 + 20, side * side) if grid.layout[c] and result.chances[c] < 1
    )
    game.open(*divmod(mine, side))
    assert game.status == "playing"
    assert all(n in (HIDDEN, game.grid.counts[cell]) for cell, n in enumerate(position.cells))


def test_a_rescue_can_be_cancelled():
    game = fair_game(grid_of(D), (0, 3))
    with pytest.raises(CancelledError):
        game.consult(Move(Action.OPEN, 0), lambda: True)


@pytest.mark.parametrize(
    ("picture", "mines", "spared"),
    [
        ("H1H1HHH1H1HHH", 4, [0]),  # the other part and the pool make up the difference
        ("H1H1HHH1H1HHH", 4, [12]),  # in the pool
        ("HHHHH/H2H2H/HHHHH", 3, [2, 12]),  # what is left of the part may not fit any more
    ],
)
def test_a_layout_drawn_like_a_uniform_one_is_uniform(picture, mines, spared):
    position, stream = position_of(picture, mines), RandomStream(1)
    fitting, size = layouts(position), len(position.cells)
    hit = [bytes(at in each for at in range(size)) for each in fitting if each & set(spared)]
    formers = hit * ((20_000 if COMPILED else 600) // len(hit))
    seen = Counter(mines_of(draw_layout(position, spared, stream, like)) for like in formers)
    assert_uniform(seen, [each for each in fitting if not each & set(spared)])


def test_a_rescue_on_a_large_board_moves_and_keeps_few_mines():
    grid = Grid(40, 40, 400, seed=1)
    first = next(at for at, count in enumerate(grid.counts) if count == 3 and not grid.layout[at])
    game = fair_game(grid, divmod(first, 40))
    before = game.position()
    game.open(*divmod(grid.layout.rindex(1), 40))
    rescue, (moved,) = game.grid, game.record().laid.values()
    assert game.status == "playing"
    assert set(moved) == mines_of(grid.layout) ^ mines_of(rescue.layout)
    assert len(moved) <= 8
    assert all(n in (HIDDEN, rescue.counts[cell]) for cell, n in enumerate(before.cells))
    assert Game.from_record(game.record()).grid == rescue
    game.undo()
    assert (game.grid, game.grid.counts) == (grid, grid.counts)
