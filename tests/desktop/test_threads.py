import queue
import threading

from demine import Position
from demine.app.ports import Lane
from demine.desktop.threads import ThreadRunner
from demine.solver.counting.analysis import loaded


def test_the_solvers_jobs_share_one_engine():
    runner, engines = ThreadRunner(lambda callback: None), queue.SimpleQueue()

    def work():
        with loaded(Position.parse("3x2x2\nHHH\n121")) as engine:
            engines.put(engine)

    for _ in range(2):
        runner.run(Lane.SOLVER, work, wait_ms=60_000)
    assert engines.get_nowait() is engines.get_nowait()
    runner.close()


def test_a_stuck_lane_holds_up_no_other_and_closing_finishes_the_saves_in_order():
    runner, release, done = ThreadRunner(lambda callback: None), threading.Event(), []
    for lane in (Lane.STORE, Lane.CHORES):
        runner.run(lane, release.wait)
    for number in range(5):
        runner.run(Lane.STORE, lambda number=number: done.append(number))
    runner.run(Lane.DEALER, lambda: done.append("dealt"), wait_ms=60_000)
    release.set()
    runner.close()
    assert done == ["dealt", 0, 1, 2, 3, 4]
