"""Positions and rules are values: they never change, and refuse what cannot be."""

import copy
import pickle
from dataclasses import FrozenInstanceError, fields

import numpy as np
import pytest

from demine import Game, Grid, InputError, Position, new_game
from demine.core.errors import FileError, FormatError, RulesError
from demine.core.layouts import parse_code, parse_layout
from demine.core.rules import PRESETS, Mode, Rules
from demine.core.text import read_file
from tests.support import A, started

TEXT = "3x2x1\nHHF\n111"
CELLS = bytes([9, 9, 10, 1, 1, 1])
VALUES = [Position.parse(TEXT), Rules(9, 9, 10, mode=Mode.FAIR), PRESETS["expert"].spec]


def type_name(value):
    return type(value).__name__


@pytest.mark.parametrize("value", VALUES, ids=type_name)
def test_no_field_can_be_set_or_deleted_and_none_added(value):
    for field in fields(value):
        with pytest.raises(FrozenInstanceError):
            setattr(value, field.name, 1)
        with pytest.raises(FrozenInstanceError):
            delattr(value, field.name)
    # Which of the two a frozen class with slots raises depends on the version of Python.
    with pytest.raises((AttributeError, TypeError)):
        value.note = 1


@pytest.mark.parametrize("value", VALUES, ids=type_name)
def test_a_value_pickles_copies_hashes_and_compares(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    twins = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    twins += [copy.copy(value), copy.deepcopy(value)]
    assert twins == [value] * len(twins)
    assert {value, *twins} == {value}


def test_rules_are_read_by_name_and_not_as_a_tuple():
    with pytest.raises(TypeError):
        tuple(Rules(9, 9, 10))


def test_positions_differ_by_shape_total_or_any_cell():
    position = Position(2, 3, 1, CELLS)
    assert position == Position.parse(TEXT)
    others = [Position(3, 2, 1, CELLS), Position(2, 3, 2, CELLS), position.with_cells(CELLS[::-1])]
    assert position not in [*others, TEXT, (2, 3, 1, CELLS)]


def test_a_position_keeps_its_own_copy_of_the_cells():
    cells = bytearray(CELLS)
    position = Position(2, 3, 1, cells)
    derived = position.with_cells(cells)
    cells[0] = 0
    assert position == derived == Position.parse(TEXT)
    with pytest.raises(TypeError):
        position.cells[0] = 0


def test_a_games_position_stays_as_it_was_when_play_goes_on():
    game = started(A)
    position = game.position()
    game.open(0, 1)
    assert position == Position.parse("3x3x2\nHHH\n121\n000") != game.position()


def test_a_position_holds_plain_integers():
    position = Position(*np.array([16, 30, 99], np.uint8), bytes(480))
    assert {type(position.rows), type(position.columns), type(position.mines)} == {int}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 3, 1, b""), "rows must be from 1 to 1000"),
        ((1, 1001, 1, bytes(1001)), "columns must be from 1 to 1000"),
        ((2.0, 3, 1, CELLS), "rows must be a whole number"),
        ((2, 3, -1, CELLS), "cannot be negative"),
        ((2, 3, "1", CELLS), "mines must be a whole number"),
        ((2, 3, 1, CELLS[1:]), "5 cells do not make a board of 2 × 3"),
        ((2, 3, 1, CELLS + b"\0"), "7 cells do not make a board of 2 × 3"),
        ((1, 1, 0, b"\x0b"), "bytes from 0 to 10"),
        ((2, 3, 1, list(CELLS)), "bytes from 0 to 10"),
        ((2, 3, 1, 6), "bytes from 0 to 10"),
        ((2, 3, 1, None), "bytes from 0 to 10"),
    ],
)
def test_a_position_refuses_what_cannot_be_one(arguments, cause):
    with pytest.raises(InputError, match=cause):
        Position(*arguments)


@pytest.mark.parametrize(
    ("refused", "kind"),
    [
        (lambda: Grid(3, 3), RulesError),
        (lambda: Game.from_grid(Grid(1, 1, 1)), RulesError),
        (lambda: new_game("huge"), RulesError),
        (lambda: new_game(mode="easy"), RulesError),
        (lambda: new_game(mode="fair", logic="deep"), RulesError),
        (lambda: Grid.from_bomb_grid([[True], []]), FormatError),
        (lambda: Position.parse("2x1x1\nH"), FormatError),
        (lambda: parse_layout("*x"), FormatError),
        (lambda: parse_code("dm1-abc"), FormatError),
        (lambda: read_file("no such folder/no such file"), FileError),
    ],
)
def test_a_refusal_is_an_input_error_and_still_a_value_error(refused, kind):
    with pytest.raises(kind) as raised:
        refused()
    assert isinstance(raised.value, InputError)
    assert isinstance(raised.value, ValueError)
    twin = pickle.loads(pickle.dumps(raised.value))
    assert (type(twin), str(twin)) == (kind, str(raised.value))
