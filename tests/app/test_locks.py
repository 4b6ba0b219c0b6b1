"""Another program holds the history's lock for longer than SQLite waits for it."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from demine.app.play.choice.launch import Launch
from demine.app.ports import Lane
from demine.app.puzzles.mistakes import MistakesPage
from demine.app.stats.page import StatsPage
from demine.core.rules import PRESETS
from tests.support import A, picture
from tests.world import hand_world


@pytest.fixture
def locked(home, join, monkeypatch):
    monkeypatch.setattr("demine.store.connection._PATIENCE_SECONDS", 0)
    first = join().on(A)
    first.settings.change(keys={"flag": "G", "hint": "W"}, cell_size=50)
    first.close()

    @contextmanager
    def lock():
        with closing(sqlite3.connect(home / "demine.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield

    return lock


def test_a_win_is_saved_once_the_lock_is_free_with_no_further_input(locked, join):
    player = join()
    player.do("pause")
    with locked():
        player.open(0, 1)
        player.wait(30_000)
        assert player.page.ending.summary.won
    player.wait(1000)
    assert [entry.result for entry in player.store.newest_games()] == ["won"]
    assert ["locked" in warning for warning in player.warnings] == [True]


def test_the_settings_and_the_saved_game_come_once_the_lock_is_free(locked, join):
    with locked():
        player = join()
        player.wait(30_000)
        assert player.settings.now.keys == {}
    player.wait(200)
    assert (picture(player.game), player.settings.now.cell_size) == ("HHH/121/000", 50)


def test_settings_changed_before_the_stored_ones_came_are_added_to_those(locked, join):
    with locked():
        player = join()
        player.settings.change(keys={"up": "W"}, sound=False)
        player.wait(5000)
    player.wait(200)
    player.close()
    settings = join().settings.now
    assert (settings.keys, settings.sound) == ({"flag": "G", "up": "W"}, False)


def test_statistics_fill_in_once_the_lock_is_free_unless_their_page_has_closed(locked, join):
    player = join()
    player.do("pause")
    player.open(0, 1)
    kept, closed = StatsPage(player.page), StatsPage(player.page)
    with locked():
        for page in (kept, closed):
            page.start()
        player.settle()
        closed.close()
    player.wait(200)
    assert (len(kept.standings), closed.standings) == (1, [])


@pytest.mark.parametrize("shared", [False, True])
def test_a_new_seed_that_was_begun_before_the_history_came_can_set_a_record(join, shared):
    world = hand_world()
    world.runner.held.add(Lane.STORE)
    player = join(Launch(PRESETS["beginner"], seed=1), world)
    player.open(4, 4)
    if shared:
        player.do("copy_code")
    player.runner.held.clear()
    player.finish(won=True)
    assert [entry.ranked for entry in player.history()] == [not shared]


def test_drills_that_wait_for_the_history_can_be_cancelled(player):
    player.runner.held.add(Lane.STORE)
    page = MistakesPage(player.services)
    page.enter()
    assert [page.tasks.cancel() for _ in range(3)] == [True, True, False]
