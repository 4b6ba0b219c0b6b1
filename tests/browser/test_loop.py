"""The world without threads: the order of input, paints, saves and slow work."""

import os
import shutil

import pytest

from demine.app.play.sources import GivenBoard
from demine.app.ports import Lane
from demine.browser.world.visits import Stage
from demine.core.grid import Grid
from demine.core.history import Result
from demine.core.rules import Mode, Rules
from demine.store import schema
from demine.store.connection import connect
from tests.browser.workers import Worker

MINE = 4
GRID = Grid.from_layout(3, 3, bytes(cell == MINE for cell in range(9)))


@pytest.fixture
def open_tab(tmp_path):
    workers = []

    def open_tab(folder="history", **options):
        workers.append(Worker(tmp_path / folder, **options))
        return workers[-1].wait(4000)

    yield open_tab
    assert [details for worker in workers for details in worker.logged] == []


@pytest.fixture
def worker(open_tab):
    return open_tab()


def begin_a_game(worker):
    worker.play.chooser.go_to(GivenBoard(GRID))
    worker.loop.tab.paint()
    worker.point("tap", 0)
    worker.wait()


def start_slow_work(worker, steps, task=None):
    """Return the steps that it has taken. Each lasts 50 ms."""
    taken = []

    def work(job):
        for step in range(steps):
            job.progress(step / steps)
            worker.clock.ms += 50
            taken.append(step)

    task = task or worker.services.task(Lane.CHORES)
    worker.play.tasks.add(task)
    task.start(work, lambda _: taken.append("done"), taken.append, "Working")
    return taken


def press_escape(worker):
    worker.deliver("key", spellings=["Esc"], typed="", held=False, focus="board")


def test_an_idle_tab_wakes_only_to_look_for_a_new_day(worker):
    turns = worker.turns
    assert worker.wait(600_000).turns <= turns + 20


def test_a_dealt_move_is_painted_in_its_own_turn_and_ahead_of_any_card(worker):
    worker.play.chooser.choose(Rules(16, 30, 99, mode=Mode.NO_GUESS))
    worker.loop.tab.paint()
    worker.updates[:] = [each for each in worker.updates if "scene" in each]
    before = len(worker.updates)
    worker.point("tap", 255)
    worker.turn()
    card, board, rest = worker.updates[before:]
    assert (list(card), "runs" in board["scene"], rest["progress"]) == (["progress"], True, None)


def test_a_burst_of_input_is_painted_once(worker, monkeypatch):
    paints = []
    monkeypatch.setattr(worker.loop.tab, "paint", lambda: paints.append(1))
    for cell in range(20):
        worker.point("hover", cell)
    worker.wait()
    assert len(paints) == 1


def test_slow_work_lets_moves_and_saves_by_until_it_is_cancelled(worker):
    begin_a_game(worker)
    taken = start_slow_work(worker, 1000)
    while len(taken) < 3:
        worker.turn()
    worker.point("tap", 1)
    while len(taken) < 10:
        worker.turn()
    [entry] = worker.store.newest_games()
    assert len(worker.store.load_game(entry.id).record.moves) == 2
    press_escape(worker)
    worker.wait(1000)
    assert len(taken) == 10


def test_work_that_cannot_pause_shows_its_progress_and_comes_after_the_save(open_tab):
    worker = open_tab(can_pause=False)
    begin_a_game(worker)
    pushes, task = worker.pushes, worker.services.task(Lane.CHORES)
    task.start(lambda job: worker.pushes, (seen := []).append, print)
    taken = start_slow_work(worker, 10)
    worker.turn()
    worker.wait()
    shares = [each["progress"].get("share", 0) for each in worker.updates if each.get("progress")]
    assert seen == [pushes + 1]
    assert taken[-1] == "done"
    assert max(shares) >= 0.8


def test_a_long_chore_has_the_history_only_while_it_holds_the_lock_and_shares_it(worker):
    stages, pushes = [], worker.pushes

    def work(job):
        for _ in range(40):
            job.progress(0)
            worker.clock.ms += 50
            stages.append(worker.loop._visits.stage)

    (task := worker.services.chore()).start(work, print, print)
    worker.turn()
    worker.wait()
    assert not task.busy
    assert stages == [Stage.OPEN] * 40
    assert worker.pushes - pushes >= 5


def test_the_wait_behind_other_work_is_not_on_the_clock(worker):
    begin_a_game(worker)
    worker.wait(1000)
    worker.point("tap", MINE, sentAt=worker.clock.now() * 1000 + 250)
    worker.clock.ms += 5000
    worker.wait()
    assert worker.store.newest_games()[0].time_ms == 1250


def test_nor_is_the_wait_behind_work_that_should_have_been_quick(worker):
    def work(job):
        worker.point("tap", MINE, sentAt=worker.clock.now() * 1000 + 250)
        worker.clock.ms += 5000

    begin_a_game(worker)
    worker.wait(1000).services.task(Lane.DEALER, 8).start(work, print, print)
    worker.turn()
    assert worker.wait().store.newest_games()[0].time_ms == 1250


def test_a_result_is_shown_only_once_it_is_stored(worker):
    begin_a_game(worker)
    worker.holds.add("push")
    worker.point("tap", MINE)
    assert worker.wait(400).play.ending.summary is None
    worker.holds.clear()
    assert worker.wait().play.ending.summary


def test_a_slow_history_is_waited_for_at_the_start(worker, tmp_path):
    begin_a_game(worker)
    worker.wait(1000)
    later = Worker(tmp_path / "history", name="later")
    later.holds.add("pull")
    assert later.wait(3000).loop.tab is None
    later.holds.clear()
    assert later.wait().play.session.attempt.id == worker.play.session.attempt.id


def test_the_game_of_an_open_tab_is_left_to_it(worker, open_tab):
    begin_a_game(worker)
    worker.wait(1000)
    assert not open_tab(name="second", others=["tab"]).play.session.attempt.is_live


def test_a_full_quota_is_told_once_and_tried_again_until_it_frees(open_tab):
    worker = open_tab(trouble="full")
    assert "no more room" in worker.dialog
    assert "Back up" in worker.dialog
    worker.loop.tab.frame.dialogs.close()
    pushes = worker.pushes
    assert worker.wait(20_000).pushes >= pushes + 3
    assert worker.dialog == "null"
    worker.trouble = ""
    pushes = worker.wait(10_000).pushes
    assert worker.wait(60_000).pushes == pushes


def test_a_history_that_had_to_make_way_is_merged_with_its_finished_game(worker, tmp_path):
    history, displaced = tmp_path / "history/demine.sqlite3", tmp_path / "displaced"
    begin_a_game(worker)
    stored = worker.wait(1000) and history.read_bytes()
    worker.point("tap", MINE)
    worker.wait()
    shutil.move(history, displaced)
    history.write_bytes(stored)
    worker.store.catch_up(["tab"], str(displaced))
    assert [entry.result for entry in worker.store.newest_games()] == [Result.LOST]
    assert not displaced.exists()


def test_a_damaged_history_is_rescued_and_no_other_file_stays(worker, open_tab, tmp_path):
    begin_a_game(worker)
    worker.point("tap", MINE)
    worker.wait(4000)
    with open(tmp_path / "history/demine.sqlite3", "r+b") as file:
        file.write(b"not a header")
    again = open_tab(name="again")
    assert "The history was damaged. Games recovered from it: 1." in again.dialog
    assert again.store.count_games() == 1
    assert os.listdir(tmp_path / "history") == ["demine.sqlite3"]


def test_a_newer_history_is_left_untouched_and_named_without_a_folder(worker, open_tab, tmp_path):
    history = tmp_path / "history/demine.sqlite3"
    with connect(str(history)) as db:
        db.execute("CREATE TABLE later (x)")
        db.execute(f"PRAGMA user_version = {schema.latest() + 1}")
    before = history.read_bytes()
    older = open_tab(name="older")
    assert "read demine.sqlite3: it is from a newer release" in older.dialog
    older.loop.tab.frame.dialogs.close()
    begin_a_game(older)
    older.wait(2000)
    assert history.read_bytes() == before


def test_a_fault_goes_to_the_console_and_play_goes_on(worker):
    worker.deliver("no such input")
    worker.wait()
    assert "Traceback" in worker.logged.pop()
    assert "The details are in the browser's console." in worker.dialog
