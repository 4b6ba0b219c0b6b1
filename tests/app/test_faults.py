"""An error that is not the input's is logged and told, and play and saving go on."""

import pytest

from demine.app.ports import Lane
from demine.core.errors import FormatError
from demine.store import log
from tests.support import A


def fault(*arguments):
    raise ValueError("not bad input")


def logged(home):
    return (home / log.FILE_NAME).read_text("utf-8")


def test_a_fault_in_one_save_stops_no_other_and_that_save_is_tried_again(player, home):
    player.store.save_setting = fault
    player.do("theme", "dark")
    player.on(A).open(0, 1)
    player.on(A).open(0, 0)
    assert [entry.result for entry in player.history()] == ["lost", "won"]
    (warning,) = player.warnings
    assert str(home / log.FILE_NAME) in warning
    assert logged(home).count("ValueError: not bad input") == 1
    del player.store.save_setting
    assert player.close() is None
    assert player.store.settings()["theme"] == "dark"


@pytest.mark.parametrize(("error", "is_fault"), [(ValueError, True), (FormatError, False)])
def test_a_task_that_raises_always_fails_and_only_a_fault_is_logged(player, home, error, is_fault):
    def work(job):
        raise error("the cause")

    task, heard = player.services.task(Lane.SOLVER), []
    task.start(work, done=pytest.fail, failed=heard.append)
    player.settle()
    assert ["the cause" in str(cause) for cause in heard] == [not is_fault]
    assert (task.busy, bool(player.warnings), home.exists()) == (False, is_fault, is_fault)


def test_play_goes_on_after_a_fault_in_the_coach(player, monkeypatch):
    monkeypatch.setattr("demine.coach.hints.hint", fault)
    player.on(A).do("hint")
    assert "a fault in demine" in player.page.adviser.text[0]
    player.open(0, 1)
    assert [entry.result for entry in player.history()] == ["won"]


def test_a_fault_in_the_dealer_is_not_taken_for_a_board_that_cannot_be_dealt(player):
    player.do("mode", "no-guess")
    player.game.dealer = fault
    player.open(3, 3)
    assert (len(player.warnings), player.refusals) == (1, [])


def test_a_fault_in_the_drawing_costs_neither_the_time_nor_the_result(player):
    player.on(A).session.changed.connect(fault)
    player.wait(2000)
    assert (player.history()[0].time_ms, len(player.warnings)) == (2000, 1)
    player.page.scene.changed.connect(fault)
    with pytest.raises(ValueError, match="not bad input"):
        player.open(0, 1)
    assert [entry.result for entry in player.history()] == ["won"]


def test_the_log_stays_small_and_keeps_the_latest(home):
    for number in range(300):
        log.log_fault(ValueError("x" * 3000 * (number % 90) + f"number {number}"))
    sizes = [file.stat().st_size for file in home.iterdir()]
    assert (len(sizes), max(sizes) <= log.MOST_BYTES) == (2, True)
    assert "number 299" in logged(home)


def test_without_a_place_for_the_log_the_details_go_to_standard_error(home, capsys):
    home.write_text("a file where the folder should be")
    assert log.log_fault(ValueError("the cause")) is None
    assert "ValueError: the cause" in capsys.readouterr().err
