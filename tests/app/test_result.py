"""What a result says, and that it says it once."""

from dataclasses import replace

import pytest

from demine.app.play.choice.launch import Launch
from demine.app.play.result.comparison import histogram
from demine.app.ports import Lane
from demine.core.moves import Action
from demine.core.rules import PRESETS
from demine.language import clock, duration
from tests.pseudo_language import readable
from tests.support import A, D

AGAIN = "Play again? Enter for yes, Q to quit."
BEGINNER = PRESETS["beginner"]


def win(player, seconds):
    """Win a board that its first click does not, by opening cells that no logic chose."""
    player.launch(Launch(PRESETS["intermediate"], seed=len(player.ends)))
    player.finish(won=True, after_ms=int(seconds * 1000))
    return player.page.ending.comparison


@pytest.mark.parametrize(
    ("time_ms", "on_the_timer", "written", "exactly"),
    [
        (44_999, "0:44", "44.9 s", "44.999 s"),
        (78_005, "1:18", "78.0 s", "78.005 s"),
        (125_300, "2:05", "2:05.3", "2:05.300"),
        (3_728_400, "1:02:08", "1:02:08", "1:02:08.400"),
    ],
)
def test_a_time_is_written_as_the_timer_showed_it(time_ms, on_the_timer, written, exactly):
    assert (clock(time_ms), duration(time_ms)) == (on_the_timer, written)
    assert duration(time_ms, 3) == exactly


def test_a_win_is_compared_with_the_best_and_the_usual_time(player):
    found = [win(player, seconds) for seconds in (48.2, 44.6, 60, 70, 50, 50, 90)]
    assert [(each.badge, each.text) for each in found] == [
        ("First win", "This is now your time to beat."),
        ("New best", "3.6 s faster than your best."),
        ("", "15.4 s behind your best."),
        ("", "You usually take 48.2 s, and your best is 44.6 s."),
        ("", "10.0 s faster than usual, and 5.4 s behind your best."),
        ("", "About your usual time, and 5.4 s behind your best."),
        ("", "You usually take 50.0 s, and your best is 44.6 s."),
    ]
    last = found[-1]
    assert (sum(last.bars), last.this_bar, last.others) == (6, 14, "your other 6 wins")
    assert (last.streak.value, found[3].bars, len(player.told)) == ("7", (), 7)


def test_one_outlier_does_not_flatten_the_histogram():
    bars, this_bar = histogram([*range(40_000, 60_000, 500), 3_600_000], 39_000)
    assert (sum(bars), bars[-1], this_bar) == (41, 1, 0)
    assert max(bars) <= 6
    assert histogram([5000] * 9, 5000)[0][7] == 9


def test_a_win_is_without_a_guess_only_if_every_move_was_safe(join):
    from demine.solver import odds

    player = join(Launch(replace(BEGINNER, mode="no-guess"), seed=3))
    player.open(4, 4)
    while player.game.status == "playing":
        player.open(*divmod(list(odds(player.game.position()).chances).index(0.0), 9))
    assert player.told == [
        f"You won in 0.0 s! First win. This is now your time to beat. You made no guess. {AGAIN}"
    ]


def test_a_slow_check_for_guesses_is_not_waited_for_long(player):
    player.runner.held.add(Lane.SOLVER)
    assert (win(player, 20).badge, player.told) == ("First win", [])
    player.wait(1000)
    player.runner.held.clear()
    player.settle()
    assert player.told == [f"{player.page.ending.text} {AGAIN}"]


def test_a_loss_is_told_once_with_its_time_and_its_verdict(player):
    player.on(D).wait(43_000)
    player.open(0, 0)
    player.wait(5000)
    verdict = player.page.verdict.spoken
    assert verdict
    assert player.told == [f"You lost after 43.0 s, with 86% cleared. {verdict} {AGAIN}"]
    assert player.page.ending.summary.progress == "86% cleared"


def test_a_late_verdict_is_told_by_itself(player):
    player.runner.held.add(Lane.SOLVER)
    player.on(A).open(0, 0)
    player.wait(1000)
    player.runner.held.clear()
    player.settle()
    assert player.told == [f"{player.page.ending.summary} {AGAIN}", player.page.verdict.spoken]


def test_a_result_is_told_even_if_the_player_moves_on_at_once(player):
    player.runner.held.add(Lane.SOLVER)
    player.on(A).open(0, 0)
    player.do("new")
    player.wait(5000)
    assert [words[:8] for words in player.told] == ["You lost"]


def test_a_loss_that_got_somewhere_has_a_pace(join):
    player = join(Launch(PRESETS["expert"], seed=1))
    player.open(8, 15)
    for cell in range(240):
        if not player.game.grid.layout[cell]:
            player.session.play(Action.OPEN, cell)
    player.finish(won=False, after_ms=20_000)
    (entry,) = player.ends
    pace = 20 * entry.bbbv // entry.solved_bbbv
    assert player.page.ending.summary.progress.endswith(f"cleared, on pace for {pace} s")


def test_the_bests_follow_the_games_and_the_kind(player):
    bests = player.page.bests
    assert bests.rows == []
    win(player, 48.2)
    player.wait(100)
    assert bests.rows == [("Your best", "48.2 s"), ("Streak", "1 win")]
    player.do("preset", "expert")
    player.wait(100)
    assert bests.rows == [("Your best", "Win to set one")]


def test_no_word_of_a_result_bypasses_the_catalogue(pseudo_language, player):
    compared = [win(player, seconds) for seconds in (9, 8, 8, 20, 9, 5, 30)][-1]
    player.wait(100)
    summary = player.page.ending.summary
    player.page.details.toggle()
    figures = (
        *summary.figures,
        *player.page.details.figures,
        compared.streak,
        *player.page.bests.rows,
    )
    texts = [*player.told, summary.unit, compared.others, *(t for each in figures for t in each)]
    assert [word for text in texts for word in readable(text, "Enter", "Q")] == []


def test_the_opening_has_places_only_when_it_is_spoken(player, join):
    narrator = player.on(A).page.narrator
    player.do("retry")
    assert narrator.opening_words() == "Start at the marked cell."
    assert narrator.opening_speech().endswith("2 mines. Start at the marked cell: row 3, column 1.")
    player.do("open")
    player.close()
    assert join().page.narrator.opening_speech().endswith("as you left it. Press P to go on.")
