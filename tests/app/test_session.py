from dataclasses import replace

import pytest

from demine import Game
from demine.app.board import symbols
from demine.app.play.choice.launch import Launch
from demine.app.play.sources import GivenBoard, Source
from demine.app.ports import Lane
from demine.core.cells import EXPLODED, HIDDEN, QUESTION
from demine.core.moves import Action
from demine.core.rules import Rules
from demine.dealer.fair import deal_fair
from tests.support import A, C, grid_of, picture


def test_the_clock_waits_runs_and_agrees_with_the_record(player):
    session = player.on(A, start=False).session
    player.flag(0, 0)
    player.wait(5000)
    assert session.attempt.stopwatch.elapsed_ms == 0
    player.open(2, 0)
    ticks = []
    session.changed.connect(lambda: ticks.append(session.attempt.stopwatch.elapsed_ms))
    player.wait(1234)
    assert (session.attempt.stopwatch.elapsed_ms, ticks) == (1234, [500, 1000])
    player.open(0, 1)
    player.wait(9000)
    times = (
        session.attempt.stopwatch.elapsed_ms,
        player.ends[0].time_ms,
        player.history()[0].time_ms,
    )
    assert (*times, player.game.moves[-1].time_ms) == (1234,) * 4


def test_a_pause_is_not_counted_hides_the_board_and_takes_no_moves(player):
    session = player.on(A).session
    player.do("pause")
    player.wait(30_000)
    player.open(0, 0)
    player.do("hint")
    assert set(session.scene.symbols) == {HIDDEN}
    assert player.page.adviser.text == ["The game is paused: resume it for a hint."]
    player.do("pause")
    assert (session.attempt.stopwatch.elapsed_ms, player.game.status) == (0, "playing")


def test_a_fatal_chord_blames_the_wrong_flag(player):
    player.on(A).flag(0, 1)
    player.session.play(Action.CHORD, 3)
    player.settle()
    assert "wrong flag" in str(player.page.ending.summary)


def test_after_a_loss_mines_and_flags_all_look_different(player):
    player.on("***./..../....", start=False).open(2, 0)
    player.flag(0, 1)
    player.flag(0, 3)
    player.open(0, 0)
    row = list(player.session.scene.symbols[:4])
    assert row == [EXPLODED, symbols.FLAGGED_MINE, symbols.MINE, symbols.WRONG_FLAG]


def test_a_classroom_loss_reveals_every_count(player):
    player.session.begin(GivenBoard(grid_of(A), classroom=True))
    player.open(0, 0)
    scene = player.session.scene
    assert [symbols.number_in(symbol) for symbol in scene.symbols] == [
        None,
        2,
        None,
        1,
        2,
        1,
        0,
        0,
        0,
    ]
    assert scene.show_zeros


def test_retry_keeps_the_mines_and_the_starting_cell(player):
    player.open(4, 5)
    grid = player.game.grid
    for _ in range(3):
        player.do("retry")
        assert (player.game.grid, player.session.scene.marked_start) == (grid, 4 * 14 + 5)
    player.do("new")
    assert player.game.grid is None


def test_a_new_game_after_a_given_board_has_its_size_and_the_players_first_click(player):
    player.on(A).do("new")
    assert player.game.rules == Rules(3, 3, 2, "opening")


def test_a_win_cannot_be_undone_but_a_loss_can_and_is_then_assisted(player):
    player.on(A).open(0, 0)
    player.do("undo")
    player.open(0, 1)
    player.do("undo")
    (entry,) = player.history()
    assert (player.game.status, entry.result, entry.assisted) == ("won", "won", True)


@pytest.mark.parametrize("command", ["hint", "odds", "undo"])
def test_help_marks_a_game_as_assisted_and_the_next_game_is_clean(player, command):
    player.on(A).do(command)
    assert player.session.attempt.assisted
    player.on(A)
    assert not player.session.attempt.assisted


def test_moves_made_while_the_dealer_works_all_count_in_order(player):
    player.runner.held.add(Lane.DEALER)
    rules = replace(Rules.of_grid(grid_of(C)), mode="fair")
    player.session.begin(Source(Game(rules, grid=grid_of(C), dealer=deal_fair)))
    moves = [(Action.OPEN, 0), (Action.FLAG, 2), (Action.OPEN, 3), (Action.OPEN, 7)]
    for move in moves:
        player.session.play(*move)
    assert player.game.status == "ready"
    player.runner.held.clear()
    player.settle()
    assert [(move.action, move.cell) for move in player.game.moves] == moves


def test_a_board_that_cannot_be_dealt_is_refused_not_replaced(join):
    player = join(Launch(Rules(5, 5, 22, mode="no-guess")))
    player.open(2, 2)
    assert len(player.refusals) == 1
    assert (player.game.status, player.game.grid) == ("ready", None)


def test_the_player_is_told_of_a_rescue(join):
    player = join(Launch(Rules(1, 2, 1, "any", "fair"), first_click_given=True))
    player.open(0, player.game.grid.layout.index(1))
    assert player.game.status == "won"
    assert "Rescued" in player.notices[0]


def test_question_marks_and_automatic_flags_are_settings(player):
    player.settings.change(questions=True, auto_flag=True)
    player.on(C).session.scene.move_cursor(3)
    player.do("flag")
    player.do("flag")
    assert (picture(player.game), player.game.board.cells[3]) == ("02FH/02FH", QUESTION)
    assert player.session.attempt.assisted


def test_changing_the_mode_never_throws_away_a_game(player):
    player.do("mode", "fair")
    assert player.game.rules.mode == "fair"
    player.open(3, 3)
    game = player.game
    player.do("mode", "no-guess")
    assert player.game is game
    player.do("new")
    assert player.game.rules.mode == "no-guess"
