"""A rescue is stored as the cells that it changed."""

import json
import zlib

import pytest

from demine import Game, Grid
from demine.core.errors import FormatError
from demine.core.moves import Action, Move
from demine.core.rules import Rules
from demine.store.packing import pack, unpack

RULES = Rules(1, 16, 1)
FIRST, SECOND = (Grid.from_layout(1, 16, bytes(at == to for at in range(16))) for to in (0, 2))
RESCUED = {"moves": [0, 1, 0, 0, 0, 5], "laid": {"-1": "8000"}, "pointer": []}


def loaded(**keys):
    return unpack(RULES, 0, [zlib.compress(json.dumps(RESCUED | keys).encode())])


def rescued_game():
    game = Game(RULES, grid=FIRST)
    game.open(0, 1)
    game.apply(Move(Action.OPEN, 0, 5), SECOND)
    return game


def test_the_stored_form():
    part = pack(rescued_game().record(), range(2), range(0))
    assert json.loads(zlib.decompress(part)) == RESCUED | {"moved": {"1": [0, 2]}}


def test_a_rescue_in_a_later_part_comes_back_and_can_be_undone():
    record = rescued_game().record()
    parts = [pack(record, range(at, at + 1), range(0)) for at in range(2)]
    game = Game.from_record(unpack(RULES, 0, parts))
    assert game.grid == SECOND
    game.undo()
    assert game.grid == FIRST


def test_a_rescue_stored_as_a_whole_layout_still_loads():
    assert Game.from_record(loaded(laid={"-1": "8000", "1": "2000"})).grid == SECOND


@pytest.mark.parametrize(
    "moved",
    [
        *(None, [], {"x": [0, 2]}, {"-1": [0, 2]}),
        *({"1": cells} for cells in (None, 7, "02", [0], [0, 0], [0, 16], [-1, 0], [0, 2.0])),
        {"1": [0, 2**40]},
    ],
)
def test_a_damaged_list_is_refused(moved):
    with pytest.raises(FormatError):
        loaded(moved=moved)


def test_mines_cannot_move_before_any_are_laid():
    with pytest.raises(FormatError):
        loaded(laid={"1": "8000"}, moved={"0": [0, 2]})
    with pytest.raises(FormatError):
        Game(RULES).apply(Move(Action.OPEN, 1), [0, 2])


def test_a_list_that_changes_the_mine_total_is_refused_when_played():
    with pytest.raises(FormatError):
        Game.from_record(loaded(moved={"1": [2, 3]}))
