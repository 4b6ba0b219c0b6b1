"""`app` needs only the world that it is handed, and never waits for the history."""

import _thread
import threading
from dataclasses import replace
from functools import partial

import pytest

from demine.app.application import App
from demine.app.files.opening import Opener
from demine.app.files.writing import FileWriter
from demine.app.pages import Pages
from demine.app.play.choice.launch import Launch
from demine.app.ports import Lane
from demine.app.puzzles.page import SECTIONS
from demine.app.stats.page import StatsPage
from demine.app.study.review.page import ReviewPage
from demine.core.rules import PRESETS, Mode
from tests.support import A, picture
from tests.world import hand_world

NO_GUESS = replace(PRESETS["intermediate"], mode=Mode.NO_GUESS)


@pytest.fixture
def no_threads(monkeypatch):
    def refuse(*arguments, **options):
        pytest.fail("a thread was started")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(_thread, "start_new_thread", refuse)


def slow_world():
    world = hand_world()
    world.runner.held.add(Lane.STORE)
    return world


def test_a_game_is_played_saved_resumed_hinted_and_reviewed_without_a_thread(no_threads, join):
    first = join(Launch(NO_GUESS, seed=5))
    first.open(8, 8)
    first.wait(3000)
    shown = picture(first.game)
    first.close()

    player = join()
    assert (picture(player.game), player.session.attempt.stopwatch.elapsed_ms) == (shown, 3000)
    player.do("pause")
    player.do("hint")
    player.do("hint")
    assert player.session.attempt.assisted
    player.open(*divmod(player.game.grid.layout.index(1), 16))
    assert player.page.ending.remark

    review = ReviewPage(player.page, player.store.load_game(player.history()[0].id).record)
    review.start(playing=False)
    player.settle()
    assert (review.review.verdict, player.warnings) == ("mistake", [])


def test_only_the_runners_work_ever_calls_the_store(join, tmp_path):
    world, calls = hand_world(), []
    database = world.store.database
    run = database._run

    def spy(work, **options):
        calls.append(world.runner.is_working)
        return run(work, **options)

    database._run = spy
    player = join(Launch(PRESETS["beginner"], seed=1), world)
    player.finish(won=True)
    player.do("theme", "dark")
    stats, pages = StatsPage(player.page), Pages(player.page)
    for step in (
        stats.start,
        lambda: stats.show_kind(0),
        lambda: stats.show_section("records"),
        lambda: stats.records.show_flagless(True),
        lambda: stats.show_section("history"),
        lambda: stats.remove_or_bring_back(0),
        stats.changes.undo,
        lambda: stats.play_again(0),
        *(partial(pages.puzzles.turn_to, section) for section in SECTIONS),
        partial(pages.run, "daily"),
        lambda: FileWriter(player.page).back_up(str(tmp_path / "all")),
        lambda: Opener(player.page).open_paths([str(tmp_path / "all")]),
        player.close,
    ):
        before = len(calls)
        step()
        player.settle()
        assert len(calls) > before or step == player.close
    assert set(calls) == {True}


def test_a_slow_history_is_taken_in_when_it_comes(join):
    first = join().on(A)
    first.do("theme", "dark")
    first.close()
    player = join(world=slow_world())
    assert (player.game.rules, player.settings.now.theme) == (PRESETS["standard"], "system")
    player.do("animate")
    player.runner.held.clear()
    player.settle()
    assert (picture(player.game), player.session.paused) == ("HHH/121/000", True)
    assert (player.settings.now.theme, player.settings.now.animate) == ("dark", False)


def test_a_slow_history_never_takes_away_a_game_that_has_begun(join):
    first = join()
    first.do("preset", "expert")
    first.on(A).close()
    player = join(world=slow_world())
    player.flag(0, 0)
    game = player.game
    player.runner.held.clear()
    player.settle()
    assert (player.game, player.notices) == (game, ["Your other game is kept for the next start."])
    player.do("new")
    assert player.game.rules.preset == "expert"
    player.close()
    assert picture(join().game) == "HHH/121/000"


def test_a_seed_sets_a_record_only_once_the_history_has_cleared_it(join):
    player = join(Launch(PRESETS["beginner"], seed=1), slow_world())
    assert player.session.attempt.known_board
    player.runner.held.clear()
    player.settle()
    assert not player.session.attempt.known_board


def test_a_result_is_shown_once_it_is_saved(join):
    player, stored = join().on(A), []
    player.page.ending.shown.connect(lambda: stored.extend(player.store.newest_games()))
    player.open(0, 1)
    assert [entry.result for entry in stored] == ["won"]


def test_a_slow_history_delays_a_result_by_half_a_second_and_its_rank_follows(join):
    player = join(Launch(PRESETS["beginner"], seed=1))
    player.open(4, 4)
    player.runner.held.add(Lane.STORE)
    for cell, mine in enumerate(player.game.grid.layout):
        if not mine:
            player.open(*divmod(cell, 9))
    ending = player.page.ending
    player.wait(499)
    assert ending.summary is None
    player.wait(1)
    assert (ending.summary.won, ending.asking, ending.remark) == (True, True, "")
    player.runner.held.clear()
    player.settle()
    assert ending.remark.startswith("First win")


def test_a_history_that_answers_at_once_still_calls_back_only_after_the_launch_returns():
    """A front end starts its event loop after the launch, and would miss an earlier call."""
    world, ready = hand_world(), []
    world.runner.run = lambda lane, work, wait_ms=0: work()
    app = App(world)
    app.launch(Launch(), lambda: ready.append(True))
    assert ready == []
    world.runner.settle()
    assert ready == [True]
    app.close()
