"""A new player's first click is an opening, and nobody else's changes."""

import sqlite3
from contextlib import closing

import pytest

from demine import new_game
from demine.app.play.choice.launch import Launch
from demine.app.ports import Lane
from demine.core.rules import PRESETS, FirstClick
from demine.store.sqlite_store import SqliteStore
from tests.store.histories import PAGE, fill
from tests.world import hand_world


def next_first_click(player):
    player.do("new")
    return player.game.rules.first_click


def test_a_new_players_first_click_is_an_opening_on_later_starts_too(join):
    first = join()
    first.open(7, 7)
    assert first.game.board.cells[7 * 14 + 7] == 0
    first.do("preset", "expert")
    first.close()
    assert next_first_click(join()) == "opening"


def test_a_start_alone_stores_nothing(join, home):
    join().close()
    assert not home.exists()


def test_the_classroom_and_a_seed_deal_as_they_do_for_everyone(join):
    assert join(Launch(PRESETS["classroom"])).game.rules.first_click == "any"
    player, game = join(Launch(PRESETS["expert"], seed=7)), new_game("expert", seed=7)
    player.open(3, 3)
    game.open(3, 3)
    assert player.game.grid == game.grid


def test_a_chosen_first_click_wins(join):
    first = join()
    first.page.chooser.choose_first_click(FirstClick.SAFE)
    first.close()
    assert next_first_click(join()) == "safe"


@pytest.mark.parametrize("trace", ["a setting", "a game", "a damaged game"])
def test_any_history_keeps_the_first_click_as_it_was(join, home, trace):
    if trace == "a setting":
        SqliteStore().save_setting("theme", "dark")
    else:
        path = fill(home, 1)
    if trace == "a damaged game":
        path.write_bytes(bytes(PAGE) + path.read_bytes()[PAGE:])
    assert next_first_click(join()) == "safe"


def test_a_rescue_that_is_put_off_makes_nobody_a_new_player(join, home):
    path, world = fill(home, 1), hand_world()
    path.write_bytes(bytes(PAGE) + path.read_bytes()[PAGE:])
    world.runner.held.add(Lane.CHORES)
    player = join(world=world)
    player.page.escape()
    player.settle()
    assert next_first_click(player) == "safe"


@pytest.mark.parametrize(("games", "first_click"), [(0, "opening"), (1, "safe")])
def test_a_game_played_while_the_history_is_locked_is_no_history(
    join, home, monkeypatch, games, first_click
):
    monkeypatch.setattr("demine.store.connection._PATIENCE_SECONDS", 0)
    with closing(sqlite3.connect(fill(home, games), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player = join()
        player.finish(won=False)
    player.wait(1000)
    player.close()
    assert [next_first_click(each) for each in (player, join())] == [first_click] * 2
