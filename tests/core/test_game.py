import copy
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import Game, Grid, InputError, new_game
from demine.core.cells import neighbours
from demine.core.moves import Action, Move
from tests.support import A, B, game_on, grid_of, picture, started


def test_flags_never_win_and_a_win_flags_every_mine():
    game = started(A)
    game.flag(0, 0)
    game.flag(0, 2)
    assert game.status == "playing"
    game = started(A)
    game.open(0, 1)
    assert (game.status, picture(game), game.mines_left) == ("won", "F2F/121/000", 0)


@pytest.mark.parametrize("finish", [("open", 0, 0), ("chord", 0, 1)])
def test_a_flood_stops_at_a_flag_and_a_blank_chords(finish):
    game = game_on(B)
    game.flag(0, 0)
    assert len(game.open(0, 3)) == 10
    assert (game.status, picture(game)) == ("playing", "F000/0011/001H")
    game.flag(0, 0)
    getattr(game, finish[0])(*finish[1:])
    assert game.status == "won"


def test_a_chord_needs_the_right_number_of_flags_and_trusts_them():
    game = started(A)
    game.flag(0, 0)
    assert not game.chord(1, 1)
    game.chord(1, 0)
    assert game.status == "won"
    game = started(A)
    game.flag(0, 1)
    game.chord(1, 0)
    assert game.status == "lost"


def test_a_losing_chord_still_opens_its_safe_cells():
    game = game_on("*../.../...")
    game.open(1, 1)
    game.flag(0, 1)
    game.chord(1, 1)
    assert (game.status, picture(game)) == ("lost", "HF0/110/000")


@pytest.mark.parametrize("mines", range(16, 25))
def test_the_first_click_is_an_opening_if_it_can_be_and_safe_anyway(mines):
    game = new_game(rows=5, columns=5, mines=mines, first_click="opening", seed=mines)
    game.open(2, 2)
    assert game.status != "lost"
    assert game.grid.get_num_bombs() == mines
    assert (game.position()[2, 2] == 0) == (mines == 16)


def test_a_game_needs_one_safe_cell():
    with pytest.raises(InputError, match="at most 24 mines"):
        new_game(rows=5, columns=5, mines=25)
    with pytest.raises(InputError, match="one safe cell"):
        Game.from_grid(Grid(2, 2, 4))


@pytest.mark.parametrize("side", [50, 1000])
def test_one_click_floods_a_nearly_empty_board(side):
    game = new_game(rows=side, columns=side, mines=3, first_click="opening", seed=1)
    assert len(game.open(0, 0)) > side * side - 10


def test_flags_before_the_first_open_neither_start_the_game_nor_move_a_mine():
    plain, flagged = new_game(seed=5), new_game(seed=5)
    flagged.flag(0, 0)
    assert not flagged.open(0, 0)
    assert (flagged.status, flagged.grid) == ("ready", None)
    plain.open(7, 7)
    flagged.open(7, 7)
    assert plain.grid == flagged.grid


def test_a_safe_first_click_leaves_the_other_cells_equally_likely():
    seen = Counter()
    for seed in range(3000):
        game = new_game(rows=2, columns=2, mines=1, seed=seed)
        game.open(0, 1)
        seen[game.grid.layout.index(1)] += 1
    assert set(seen) == {0, 2, 3}
    assert all(900 < count < 1100 for count in seen.values())


def test_a_classroom_board_is_laid_first_so_its_first_click_can_lose():
    game = new_game("classroom", seed=1)
    game.open(*divmod(game.grid.layout.index(1), 10))
    assert game.status == "lost"


def test_the_first_click_is_safe_again_after_it_is_undone():
    game = new_game("expert", seed=1)
    game.open(0, 0)
    mine = divmod(game.grid.layout.index(1), 30)
    game.undo()
    assert game.status == "ready"
    game.open(*mine)
    assert game.status == "playing"


def test_only_undo_works_after_the_end():
    game = started(A)
    game.open(0, 0)
    assert not any([game.open(0, 1), game.flag(0, 1), game.chord(2, 0)])
    game.undo()
    assert (game.status, picture(game)) == ("playing", "HHH/121/000")


@pytest.mark.parametrize("move", ["open", "flag", "chord"])
@pytest.mark.parametrize("cell", [(-1, 0), (3, 0), (0, 3)])
def test_a_move_off_the_board_is_an_index_error(move, cell):
    with pytest.raises(IndexError):
        getattr(started(A), move)(*cell)


def test_obvious_mines_are_flagged_and_undone_with_the_move():
    game = game_on("..*./..*.")
    game.open(0, 0)
    game.apply(Move(Action.AUTO_FLAG))
    assert picture(game) == "02FH/02FH"
    game.undo()
    assert picture(game) == "HHHH/HHHH"


def test_a_flood_passes_through_question_marks_and_undo_brings_them_back():
    game = game_on(B)
    game.play(Move(Action.MARK, 0))
    game.play(Move(Action.MARK, 0))
    before = bytes(game.board.cells)
    game.open(0, 3)
    assert game.status == "won"
    game.undo()
    assert game.board.cells == before


def test_a_copy_of_a_game_is_its_own():
    game = started(A)
    twin = copy.deepcopy(game)
    twin.open(0, 1)
    assert (game.status, twin.status) == ("playing", "won")


def test_a_layout_of_another_size_is_refused():
    with pytest.raises(InputError, match="size"):
        new_game().apply(Move(Action.OPEN, 0), grid_of(A))


class PlainGame:
    """The rules again, written the slow and obvious way."""

    def __init__(self, grid):
        self.grid, self.opened, self.flags, self.past = grid, set(), set(), []
        self.mines = {cell for cell, mine in enumerate(grid.layout) if mine}

    def around(self, cell):
        return set(neighbours(cell, self.grid.get_num_rows(), self.grid.get_num_columns()))

    def status(self):
        if self.opened & self.mines:
            return "lost"
        if len(self.opened | self.mines) == len(self.grid.layout):
            return "won"
        return "playing" if self.opened else "ready"

    def open(self, cell):
        if cell not in self.opened | self.flags:
            self.opened.add(cell)
            if not self.mines & {cell, *self.around(cell)}:
                for near in self.around(cell):
                    self.open(near)

    def play(self, action, cell):
        before = set(self.opened), set(self.flags)
        if action is Action.UNDO:
            self.opened, self.flags = self.past.pop() if self.past else before
            return
        if self.status() in ("won", "lost"):
            return
        around = self.around(cell)
        if action is Action.OPEN:
            self.open(cell)
        elif action is Action.FLAG:
            self.flags ^= {cell} - self.opened
        elif cell in self.opened and len(around & self.flags) == len(around & self.mines):
            for near in around:
                self.open(near)
        if self.status() == "won":
            self.flags = set(self.mines)
        if before != (self.opened, self.flags):
            self.past.append(before)


ACTIONS = st.sampled_from([Action.OPEN, Action.FLAG, Action.CHORD, Action.UNDO])


@given(
    st.integers(1, 6),
    st.integers(1, 6),
    st.integers(0, 7),
    st.integers(0, 999),
    st.lists(st.tuples(ACTIONS, st.integers(0, 35)), min_size=10, max_size=50),
)
def test_any_moves_follow_the_plain_rules_report_their_changes_and_replay(
    rows, columns, mines, seed, moves
):
    size = rows * columns
    grid = Grid(rows, columns, min(mines, size - 1), seed)
    game, plain = Game.from_grid(grid), PlainGame(grid)
    for action, cell in moves:
        before = bytes(game.board.cells)
        changed = game.play(Move(action, cell % size))
        plain.play(action, cell % size)
        cells = game.board.cells
        assert sorted(changed) == [at for at in range(size) if cells[at] != before[at]]
        assert {at for at in range(size) if cells[at] <= 8} == plain.opened - plain.mines
        assert game.status == plain.status()
        assert game.mines_left == len(plain.mines) - len(plain.flags)
        assert game.safe_left == size - len(plain.opened | plain.mines)
    assert Game.from_record(game.record()).board.cells == game.board.cells


def test_a_size_in_numpys_small_integers_does_not_overflow():
    rows, columns, mines = np.array([16, 30, 250], np.uint8)
    assert Grid(rows, columns, mines, seed=1) == Grid(16, 30, 250, seed=1)
    assert new_game(rows=rows, columns=columns).mines_left == 73
    game = new_game(rows=rows, columns=columns, mines=mines)
    game.open(rows - 1, columns - 1)
    assert game.position()[15, 29] is not None


@pytest.mark.parametrize("make", [Grid, new_game])
def test_a_seed_that_is_no_whole_number_is_named(make):
    with pytest.raises(InputError, match="the seed must be a whole number"):
        make(seed="seven")
