"""The rules mend a reading, and decide which doubts are worth telling."""

from demine import Position
from demine.core.cells import FLAG, HIDDEN
from demine.vision.fitting import Fitter, Rival


def cells_of(board):
    return Position.parse("3x2x0\n" + board.replace("/", "\n")).cells


def fitted(board, *rivals):
    return Fitter(2, 3, cells_of(board), list(rivals)).fit()


def test_a_close_rival_that_fits_is_a_doubt():
    assert fitted("HHH/111", Rival(1, (4,), 2)).doubtful == {4: (2,)}


def test_a_close_rival_that_cannot_fit_is_no_doubt():
    assert fitted("HHH/111", Rival(1, (4,), 7)).doubtful == {}


def test_a_far_rival_is_no_doubt():
    assert fitted("HHH/111", Rival(8, (4,), 2)).doubtful == {}


def test_the_likeliest_rival_comes_first():
    rivals = Rival(3, (4,), 2), Rival(1, (4,), FLAG)
    assert fitted("HHH/111", *rivals).doubtful == {4: (FLAG, 2)}


def test_a_conflict_is_mended_by_the_rival_that_ends_it_and_stays_in_doubt():
    result = fitted("HHH/171", Rival(5, (4,), 4), Rival(6, (4,), 1))
    assert (result.cells, result.doubtful) == (cells_of("HHH/111"), {4: (7,)})


def test_many_numbers_are_not_explained_away():
    result = fitted("HHH/313", Rival(8, (3, 5), HIDDEN))
    assert result.cells == cells_of("HHH/313")
    assert {3, 5} & set(result.doubtful)
