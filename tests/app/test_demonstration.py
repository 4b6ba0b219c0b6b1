"""The solver's play is never the player's, and costs them nothing."""

from dataclasses import replace

import pytest

from demine.app.play.choice.launch import Launch
from demine.core.rules import PRESETS
from tests.support import A, D, picture

NO_GUESS = replace(PRESETS["beginner"], mode="no-guess")


@pytest.fixture
def watcher(join):
    """Three seconds into a game of their own."""
    player = join(Launch(NO_GUESS, seed=3))
    player.open(4, 4)
    player.wait(3000)
    return player


def test_the_solvers_win_is_its_own_and_is_not_stored(join):
    player, sounds = join(Launch(NO_GUESS)), []
    player.services.sounded.connect(sounds.append)
    player.do("autoplay")
    player.wait(36_000)
    ending = player.page.ending
    assert (ending.summary.demonstration, ending.comparison) == (True, None)
    assert player.told == ["The solver won. Play again? Enter for yes, Q to quit."]
    assert (sounds, player.spoken) == ([], [])
    player.close()
    assert player.store.count_games() == 0


@pytest.mark.parametrize("watched_ms", [300, 36_000])
@pytest.mark.parametrize("way_out", ["escape", "new"])
def test_the_players_game_comes_back_paused_and_can_set_a_record(watcher, watched_ms, way_out):
    game, shown = watcher.game, picture(watcher.game)
    watcher.do("autoplay")
    watcher.wait(watched_ms)
    assert watcher.game.grid not in (None, game.grid)
    watcher.page.escape() if way_out == "escape" else watcher.do(way_out)
    watcher.wait(5000)
    assert (picture(watcher.game), watcher.session.paused) == (shown, True)
    watcher.do("pause")
    watcher.finish(won=True)
    assert [(entry.ranked, entry.time_ms) for entry in watcher.history()] == [(True, 4000)]


def test_quitting_during_a_demonstration_keeps_the_players_game(watcher, join):
    shown = picture(watcher.game)
    watcher.do("autoplay")
    watcher.wait(500)
    watcher.close()
    assert picture(join().game) == shown


def test_the_solver_does_not_play_unseen(watcher):
    game = watcher.game
    watcher.do("autoplay")
    watcher.page.leave()
    assert (watcher.game, watcher.session.paused, watcher.page.autoplay.running) == (
        game,
        True,
        False,
    )


def test_a_board_that_sets_no_record_is_played_as_a_copy_that_takes_no_clicks(player):
    game = player.on(A).game
    player.do("autoplay")
    player.open(0, 0)
    player.wait(1000)
    assert (player.game.grid, player.game.status, game.status) == (game.grid, "won", "playing")


def test_the_solver_waits_on_a_guess_for_its_remark_to_be_read(player):
    player.on(D).do("autoplay")
    while "guesses" not in player.notices[-1]:
        assert player.page.autoplay.running
        player.wait(90)
    shown = picture(player.game)
    player.wait(1500)
    assert picture(player.game) == shown
    assert player.notices[-1] == "Nothing is safe, so the solver guesses, at a risk of 50%."
    player.wait(5000)
    assert player.told[0].startswith("The solver")
