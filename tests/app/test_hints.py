"""Hints and odds on the Play page: what is asked first, the steps, and what stays on the board."""

import pytest

from demine.app.board import symbols
from demine.app.board.marks import NO_MARKS, Chip, Group
from demine.app.play.keyboard import command_now
from demine.app.ports import Lane
from demine.app.study.position.page import PositionPage
from demine.app.study.position.sketch import Sketch
from demine.core.cells import FLAG, HIDDEN, QUESTION
from demine.core.moves import Action
from demine.core.position import Position
from tests.support import A, C, D

ONE_ONE = Position.parse("4x3x3\nHHHH\nHHHH\n11HH")


def do(player, *commands):
    for command in commands:
        player.do(command)
    return player.page.adviser.text


def studying(player, position):
    page = PositionPage(player.page, Sketch(position))
    said = []
    page.adviser.said.connect(said.append)

    def press(*commands):
        for command in commands:
            page.run(command)
            player.settle()

    return page, press, said


@pytest.fixture
def ranked(player):
    """A player in the middle of a game that could still set a record."""
    player.do("preset", "expert")
    player.open(8, 8)
    return player


def test_a_hint_before_the_mines_are_laid_gives_nothing_away(player):
    assert "first click is always safe" in do(player, "hint")[0]
    assert not player.session.attempt.assisted


def test_a_hint_after_the_end_says_why_there_is_none(player):
    player.on(A).open(0, 1)
    assert "over" in do(player, "hint")[0]
    assert not player.session.attempt.assisted
    assert do(player, "hint") == []


def test_a_two_number_pattern_is_shown_in_three_steps(player):
    page, press, _ = studying(player, ONE_ONE)
    press("hint")
    assert (page.adviser.text, page.scene.marks) == (["There is a safe move."], NO_MARKS)
    press("hint")
    marks = page.scene.marks
    assert marks.groups == [Group(0, [8], [4, 5], label="1 mine"), Group(1, [9])]
    assert (marks.dims, marks.safe, page.adviser.card.badge) == (True, (), "")
    press("hint")
    card, marks = page.adviser.card, page.scene.marks
    assert [(line.parts, line.strong) for line in card.lines] == [
        (["The ", Chip(1, 0), " has its mine in the two gold cells."], False),
        (["The ", Chip(1, 1), " touches those cells too, so that is its mine."], False),
        (["So the green cells are safe."], True),
    ]
    assert (card.badge, card.footer, card.forward) == ("1-1 pattern", "Step 3 of 3", "Got it")
    assert (marks.groups[1], marks.safe) == (Group(1, [9], [4, 5, 6, 10], filled=False), [6, 10])


def test_steps_walk_back_and_each_is_spoken_once_with_places(player):
    page, press, said = studying(player, ONE_ONE)
    press("hint", "hint")
    second = page.adviser.card, page.scene.marks
    press("hint", "hint_back")
    assert (page.adviser.card, page.scene.marks) == second
    assert (len(said), said[3]) == (4, said[1])
    assert said[1].startswith("Look at the 1 at row 3, column 1 and the 1 at row 3, column 2.")
    assert ("Look" in said[2], "Row 2, column 3 is safe." in said[2]) == (False, True)
    press("hint_back", "hint_back")
    assert (page.adviser.card, page.scene.marks) == (None, NO_MARKS)


def test_got_it_leaves_only_the_answer_marked_until_the_next_move(player):
    scene = player.on(A).session.scene
    assert do(player, "hint", "hint", "hint", "hint") == []
    assert (len(scene.marks.mines), scene.marks.groups, scene.marks.dims) == (1, (), False)
    player.flag(0, 0)
    assert scene.marks == NO_MARKS


def test_a_move_or_escape_puts_the_hint_away(player):
    scene = player.on(A).session.scene
    for put_away in (player.page.escape, lambda: player.flag(0, 0)):
        assert do(player, "hint", "hint")
        put_away()
        assert (player.page.adviser.card, scene.marks) == (None, NO_MARKS)


def test_the_total_is_given_as_the_reason(player):
    player.on(C).flag(0, 2)
    player.flag(1, 2)
    assert "2 mines in total" in do(player, "hint", "hint", "hint")[0]
    assert player.session.scene.marks.safe == [3, 7]


def test_a_wrong_flag_is_announced_and_then_proven(player):
    player.on(A).flag(0, 1)
    assert "flags is wrong" in do(player, "hint")[0]
    while player.page.adviser.card.forward != "Got it":
        player.do("hint")
    assert player.page.adviser.text[-1] == "So the green cell is safe: take its flag off."
    assert player.session.scene.marks.safe == [1]


def test_a_guess_is_ringed_and_never_green(player):
    assert do(player.on(D), "hint")[0].startswith("There is no safe move")
    assert do(player, "hint") == ["The ringed cell is the best guess, at a risk of 50%."]
    marks = player.session.scene.marks
    assert (marks.ringed in ([0], [4]), marks.safe) == (True, ())


def test_a_slow_hint_can_be_cancelled(player):
    session = player.on(A).session
    player.runner.held.add(Lane.SOLVER)
    player.do("hint")
    assert player.page.tasks.running.label == "Looking for a deduction…"
    player.page.escape()
    player.runner.held.clear()
    player.settle()
    assert player.page.adviser.text == ["Not determined: the search was cancelled."]
    assert not session.attempt.assisted


@pytest.mark.parametrize(("asked", "go_on"), [("hint", "hint"), ("odds", "odds"), ("odds", "hint")])
def test_nothing_is_spent_until_the_player_accepts_the_cost(ranked, asked, go_on):
    adviser, scene = ranked.page.adviser, ranked.session.scene
    assert do(ranked, asked)[0] == "This costs the record."
    assert (ranked.session.attempt.assisted, scene.symbols is scene.cells) == (False, True)
    ranked.do(go_on)
    assert ranked.session.attempt.assisted
    assert (adviser.shows_odds, adviser.is_walking) == (asked == "odds", asked == "hint")


def test_declining_or_moving_on_keeps_the_record(ranked):
    covered = divmod(ranked.game.board.cells.index(HIDDEN), 30)
    for decline in (
        ranked.page.escape,
        lambda: ranked.do("hint_back"),
        lambda: ranked.flag(*covered),
    ):
        assert do(ranked, "hint")[0] == "This costs the record."
        decline()
        assert (ranked.page.adviser.card, ranked.session.attempt.assisted) == (None, False)


def test_the_cost_is_told_once_a_game(ranked):
    do(ranked, "hint", "hint")
    assert (do(ranked, "odds"), ranked.page.adviser.shows_odds) == ([], True)
    ranked.do("new")
    assert (do(ranked, "odds")[0], ranked.page.adviser.shows_odds) == (
        "This costs the record.",
        False,
    )


def test_the_odds_show_a_coin_flip(player):
    player.on(D).do("odds")
    shown = player.session.scene.symbols
    assert shown[0] == shown[4] == symbols.ODDS + 50
    assert player.page.adviser.odds_note == ""


def test_the_odds_mark_the_frontier_and_tell_the_other_risk_once(player):
    player.on("*.../..../..../...*", start=False).open(0, 1)
    player.session.play(Action.MARK, 15)
    player.session.play(Action.MARK, 15)
    player.do("odds")
    scene, note = player.session.scene, "Unmarked cells: 10% risk each."
    marked = [cell for cell, symbol in enumerate(scene.symbols) if symbol >= symbols.ODDS]
    assert (marked, scene.symbols[15]) == ([0, 2, 4, 5, 6], QUESTION)
    assert (player.page.adviser.odds_note, player.spoken[-1]) == (note, f"Odds on. {note}")
    player.do("odds")
    assert (player.page.adviser.odds_note, player.spoken[-1]) == ("", "Odds off.")
    assert scene.symbols is scene.cells


def test_the_odds_mark_what_is_proven_far_from_any_number(player):
    player.on(C).do("odds")
    assert player.session.scene.symbols[3] == symbols.ODDS


def test_the_odds_wait_while_a_proof_is_on_the_board(player):
    scene = player.on(A).session.scene
    do(player, "odds", "hint", "hint")
    assert max(scene.symbols) == HIDDEN
    player.page.escape()
    assert scene.symbols[1] == symbols.ODDS


def test_the_odds_never_round_into_a_certainty():
    shown = map(symbols.of_chance, [0.0, 0.001, 0.999, 1.0])
    assert [symbol - symbols.ODDS for symbol in shown] == [0, 1, 99, 100]


def test_a_proof_adds_the_flags_that_it_needs_only_while_it_shows(player):
    page, _, _ = studying(player, Position.parse("6x1x2\n01H1HH"))
    page.adviser.prove(4)
    player.settle()
    assert page.adviser.text[0] == "The obvious mines are flagged here, to keep it short."
    assert page.scene.symbols[2] == FLAG
    page.adviser.dismiss()
    assert page.scene.symbols[2] == HIDDEN


def test_a_hint_by_the_total_marks_little_of_the_largest_board(player):
    cells = bytearray([HIDDEN]) * 1_000_000
    cells[0] = 1
    page, press, _ = studying(player, Position(1000, 1000, 1, cells))
    press("hint")
    while page.adviser.card:
        assert len(page.scene.marks.cells()) < 10
        press("hint")
    assert page.scene.marks.safe


def test_no_key_opens_the_mine_that_a_hint_has_put_the_cursor_on(player):
    scene = player.on(A).page.scene
    while not scene.marks.mines:
        player.do("hint")
    assert scene.cursor in scene.marks.mines
    player.do(command_now(player.page, ["Enter"]))
    assert player.page.adviser.card is None
    player.do(command_now(player.page, ["Enter"]))
    assert (player.game.status, player.notices) == ("playing", ["That cell is a mine. F flags it."])


def test_a_hint_after_a_loss_is_its_proof(player):
    player.on(A).open(0, 0)
    player.do("hint")
    assert (player.page.adviser.card.title, player.page.scene.marks.mines) == ("The proof", [0])


def test_a_paused_game_gives_no_odds_and_is_not_asked_for_its_record(player):
    player.open(7, 7)
    player.do("pause")
    player.do("odds")
    assert (player.page.adviser.card, player.page.adviser.shows_odds) == (None, False)
