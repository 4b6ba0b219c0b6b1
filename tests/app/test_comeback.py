"""No game is lost to a slip, and bringing one back is no way to cheat."""

import pytest

from demine.app.play.choice.launch import Launch
from demine.app.play.sources import GivenBoard
from demine.app.stats.page import StatsPage
from demine.core.cells import HIDDEN
from demine.core.rules import PRESETS
from tests.support import A, grid_of, picture

EXPERT = PRESETS["expert"]


@pytest.fixture
def player(join):
    """One win, and half a minute into the next game."""
    player = join(Launch(EXPERT, seed=1))
    player.finish(won=True)
    player.launch(Launch(EXPERT, seed=2))
    player.open(8, 15)
    player.wait(30_000)
    return player


def open_a_safe_cell(player):
    cells, layout = player.game.board.cells, player.game.grid.layout
    cell = next(at for at, mine in enumerate(layout) if not mine and cells[at] == HIDDEN)
    player.open(*divmod(cell, player.game.rules.columns))


@pytest.mark.parametrize(
    "slip",
    [["new"], ["retry"], ["preset beginner"], ["new", "new"], ["new", "open", "new", "open"]],
    ids=" ".join,
)
def test_undo_brings_a_game_back_with_its_standing(player, slip):
    attempt, shown = player.session.attempt, picture(player.game)
    player.page.scene.move_cursor(77)
    for command in slip:
        player.do(*command.split())
    assert "Ctrl+Z brings it back" in player.notices[0]
    player.wait(60_000)
    assert player.page.state().can_undo
    player.do("undo")
    assert (picture(player.game), player.page.scene.cursor) == (shown, 77)
    assert player.page.chooser.rules == EXPERT
    entry, _ = player.history()
    assert (entry.id, entry.in_progress, entry.time_ms) == (attempt.id, True, 30_000)
    player.finish(won=True)
    (standing,) = player.store.standings()
    assert (standing.played, standing.streak, standing.average_ms) == (2, 2, 16_000)


def test_a_game_that_came_back_is_resumed_at_the_next_start(player, join):
    shown = picture(player.game)
    player.do("preset", "beginner")
    player.do("undo")
    player.close()
    later = join()
    assert (picture(later.game), later.settings.now.rules.preset) == (shown, "standard")
    assert not later.session.attempt.assisted


def test_a_game_that_stays_given_up_ends_the_streak(player):
    player.do("new")
    player.open(8, 15)
    open_a_safe_cell(player)
    game = player.game
    player.do("undo")
    player.save()
    assert (player.game, player.store.streak(EXPERT)) == (game, 0)


def test_a_short_game_comes_back_without_a_notice_but_not_after_a_click(join):
    player = join().on(A)
    game = player.game
    player.do("preset", "expert")
    assert player.notices == []
    player.do("undo")
    assert player.game is game
    player.do("preset", "expert")
    player.open(8, 15)
    player.do("undo")
    assert (player.game.rules.preset, player.game.status) == ("expert", "ready")


def test_a_stray_click_on_a_mine_does_not_cost_the_game(player):
    game = player.game
    player.page.chooser.begin(GivenBoard(grid_of(A)))
    player.open(0, 0)
    player.do("undo")
    assert (player.game, player.page.ending.summary, len(player.history())) == (game, None, 2)


def test_a_held_undo_stops_at_the_game_that_it_brought_back(player):
    player.do("new")
    for pause_ms in (660, *[40] * 50, 1000):
        player.do("undo")
        player.wait(pause_ms)
    assert (player.game.status, player.session.attempt.assisted) == ("playing", False)
    player.do("undo")
    assert player.game.status == "ready"


@pytest.mark.parametrize("look", [["open"], ["copy_code"], ["autoplay"], ["open", "new"]])
def test_a_look_at_the_same_mines_after_a_retry_costs_the_record(player, look):
    attempt = player.session.attempt
    for command in ("retry", *look):
        player.do(command)
        player.wait(1000)
    player.page.escape()
    player.do("undo")
    assert (player.session.attempt, attempt.known_board) == (attempt, True)
    assert "no record" in player.notices[-1]


def test_a_paused_game_comes_back_paused(player):
    for command in ("pause", "new", "undo"):
        player.do(command)
    player.wait(5000)
    assert (player.page.scene.masked, player.session.attempt.stopwatch.elapsed_ms) == (True, 30_000)


def test_a_game_that_was_replayed_from_the_history_comes_back_as_a_known_board(player):
    attempt = player.session.attempt
    player.do("new")
    stats = StatsPage(player.page)
    stats.show_section("history")
    player.settle()
    assert stats.history.entry(0).id == attempt.id
    stats.review(0)
    player.do("undo")
    assert player.history()[0].known_board
