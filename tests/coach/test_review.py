from dataclasses import replace

import pytest

from demine import Game, Grid, new_game
from demine.coach import judge
from demine.coach.review import review
from demine.core.game import CancelledError
from demine.core.moves import Action, Move
from demine.core.rules import Mode, Rules
from demine.solver import odds
from demine.solver.guessing.guess import Advice, Why
from tests.coach.corpus import verdict_sentence
from tests.support import A, D, game_on, started

# After 0,4: the left column is a sealed 50/50, and 0,8 and 1,8 are safe by the total alone.
POCKET = "*......*./.......*."


def kinds(game):
    return [move.kind for move in review(game.record()).moves]


def kind_and_risks(move):
    return move.kind, move.risk, move.best_risk


def test_a_win_by_logic_took_no_luck():
    game = started(A)
    game.open(0, 1)
    found = review(game.record())
    assert (found.verdict, found.sentence, found.survival) == ("won", "You won without a guess.", 1)
    assert [(move.kind, move.cell) for move in found.moves] == [("first", 6), ("safe", 1)]


@pytest.mark.parametrize(("cell", "verdict"), [((0, 0), "bad-luck"), ((1, 0), "won")])
def test_a_forced_guess_is_judged_alike_whatever_comes_of_it(cell, verdict):
    game = started(D)
    game.open(*cell)
    found = review(game.record())
    assert (found.verdict, found.survival) == (verdict, 0.5)
    assert kind_and_risks(found.moves[-1]) == ("forced-guess", 0.5, 0.5)
    assert found.moves[-1].text == "Nothing was safe, and you took the best odds, 1 in 2."


def test_a_mine_on_the_first_click_is_bad_luck():
    game = game_on(D)
    game.open(0, 0)
    assert review(game.record()).verdict == "bad-luck"
    assert verdict_sentence(game.record()) == "Bad luck. The first click has nothing to go on."


def test_opening_a_known_mine_is_a_mistake():
    game = started(A)
    game.open(0, 2)
    found = review(game.record())
    assert (found.verdict, found.sentence) == ("mistake", "Row 1, column 3 was certainly a mine.")
    assert kind_and_risks(found.moves[-1]) == ("known-mine", 1.0, 0.0)


def test_a_needless_guess_names_a_safe_cell():
    game = game_on("*..*..*.")
    for column in (1, 2, 4, 6):
        game.open(0, column)
    assert kinds(game)[-1] == "needless-guess"
    assert verdict_sentence(game.record()).startswith("Row 1, column 6 was safe, so")


def test_a_guess_in_a_sealed_pocket_is_forced_though_other_cells_are_safe():
    game = game_on(POCKET)
    game.open(0, 4)
    assert odds(game.position()).safe
    game.open(0, 0)
    found = review(game.record())
    assert kind_and_risks(found.moves[-1]) == ("forced-guess", 0.5, 0.5)
    assert found.sentence.startswith("Bad luck. Nothing could ever have settled those cells")


def test_it_says_when_better_odds_were_on_offer(monkeypatch):
    monkeypatch.setattr(judge, "advise", lambda _: Advice(3, 0.25, 0.25))
    game = game_on("*...*..")
    game.open(0, 1)
    game.open(0, 0)
    assert verdict_sentence(game.record()) == (
        "Bad luck. Nothing was safe, but row 1, column 4 had better odds: "
        "a risk of 25% against your 50%."
    )


@pytest.mark.parametrize(
    ("column", "words"),
    [
        (2, "you took the best guess, at 1 in 2, though it was not the safest. A safer cell would"),
        (0, "your risk, 1 in 2, though not the lowest, equals the best guess's"),
        (4, "you took the best odds, 1 in 4. The best guess was row 1, column 3"),
    ],
)
def test_it_says_when_the_best_guess_was_not_the_safest(monkeypatch, column, words):
    monkeypatch.setattr(
        judge, "advise", lambda _: Advice(2, 0.5, 0.25, Why.SAFER_CELLS_TELL_NOTHING)
    )
    game = game_on("*...*..")
    game.open(0, 1)
    game.open(0, column)
    assert words in review(game.record()).moves[-1].text


def test_a_fatal_chord_is_judged_by_its_riskiest_cell_and_names_the_wrong_flag():
    game = started(A)
    game.flag(0, 1)
    game.chord(1, 0)
    found = review(game.record())
    chord = found.moves[-1]
    assert (chord.number, chord.cell, chord.kind) == (2, 0, "known-mine")
    assert "a wrong flag at row 1, column 2" in found.sentence


def test_a_fatal_chord_names_every_wrong_flag():
    game = game_on("*.*/.../...")
    game.open(1, 1)
    game.flag(2, 0)
    game.flag(2, 2)
    game.chord(1, 1)
    assert verdict_sentence(game.record()).endswith(
        " The chord trusted wrong flags at row 3, column 1 and row 3, column 3."
    )


def test_a_judged_move_is_a_value_that_can_go_in_a_set():
    game = started(D)
    game.open(0, 0)
    assert len({*review(game.record()).moves, *review(game.record()).moves}) == 2


def test_moves_that_open_nothing_are_not_judged():
    game = started(A)
    game.open(2, 2)
    game.chord(1, 1)
    game.flag(0, 0)
    game.open(0, 0)
    assert kinds(game) == ["first"]
    assert review(game.record()).verdict == "unfinished"


def test_moves_after_the_end_do_not_change_the_verdict():
    game = started(D)
    game.open(0, 0)
    game.open(1, 0)
    game.open(0, 0)
    assert verdict_sentence(game.record()) == review(game.record()).sentence
    assert kinds(game) == ["first", "forced-guess"]


def test_a_move_taken_back_is_judged_but_does_not_decide_the_verdict():
    game = started(A)
    game.open(0, 0)
    game.undo()
    game.open(0, 1)
    found = review(game.record())
    assert [(move.kind, move.fatal) for move in found.moves[1:]] == [
        ("known-mine", True),
        ("safe", False),
    ]
    assert found.verdict == "won"


def test_undo_takes_back_what_the_player_could_see():
    game = game_on("*..*..*.")
    for column in (1, 2, 4, 5):
        game.open(0, column)
    game.undo()
    game.undo()
    game.open(0, 5)
    assert kinds(game)[3:] == ["safe", "forced-guess"]


def test_a_rescue_is_told_and_costs_no_survival():
    grid = Grid.from_bomb_grid([[True, False, False, False], [False] * 4])
    game = Game(replace(Rules.of_grid(grid), mode=Mode.FAIR), grid=grid)
    game.open(0, 3)
    game.apply(Move(Action.OPEN, 0), Grid.from_layout(2, 4, bytes([0, 0, 0, 0, 1, 0, 0, 0])))
    found = review(game.record())
    assert (found.verdict, found.survival, found.moves[-1].risk) == ("won", 1.0, 0.5)
    assert "Fair mode moved the mine" in found.moves[-1].text


def test_the_longest_pauses_are_found_even_before_a_flag():
    game = game_on("*..*..*.")
    for move in [(0, 1, 0), (0, 2, 500), (1, 3, 9000), (0, 4, 9200), (0, 5, 11_200)]:
        game.play(Move(Action(move[0]), *move[1:]))
    pauses = [(move.cell, move.think_ms) for move in review(game.record()).hesitations]
    assert pauses == [(4, 8500), (5, 2000), (2, 500)]


def test_every_risk_is_the_solvers_at_that_moment():
    for seed in range(20):
        game = new_game("intermediate", seed=seed)
        game.open(0, 0)
        risks = []
        while game.status == "playing":
            result = odds(game.position())
            cell = (result.safe or sorted(game.position().hidden(), key=result.__getitem__))[0]
            risks.append(result[cell])
            game.open(*cell)
        found = review(game.record())
        assert [move.risk for move in found.moves] == [0.0, *risks]
        assert found.verdict in ("won", "bad-luck")


def test_a_review_reports_progress_and_can_be_cancelled():
    game = started(A)
    game.open(0, 1)
    reported = []
    review(game.record(), progress=reported.append)
    assert reported == [0.5, 1.0]
    with pytest.raises(CancelledError):
        review(game.record(), cancelled=lambda: True)
