"""The Study page with a position: editing it, what the panel says, and the ways in and out."""

import pytest

from demine import Position, formats
from demine.app.board import symbols
from demine.app.files.opening import Opener
from demine.app.pages import Pages
from demine.app.ports import Lane
from demine.app.study.position import analysis
from demine.app.study.position.sketch import Total
from demine.core.cells import FLAG, HIDDEN, find_all
from demine.core.game import CancelledError
from demine.core.moves import Action
from demine.vision.pictures import Box, Pixels
from tests.sketches import scanned
from tests.support import A, D, picture

ONE_TWO_ONE = "3x3x2\nHHH\n121\n000"
COIN_FLIP = "4x2x1\nH100\nH100"
WIDE_OPEN = "9x9x10\n1HHHHHHHH" + "\nHHHHHHHHH" * 8


class Student:
    def __init__(self, player):
        self.player, self.pages = player, Pages(player.page)
        self.notices, self.spoken, self.clipboard = [], [], []

    def study(self, subject, *, editing=False):
        self.pages.study(Position.parse(subject) if isinstance(subject, str) else subject)
        self.page = page = self.pages.current
        page.voice.noticed.connect(self.notices.append)
        page.voice.spoken.connect(self.spoken.append)
        page.copied.connect(self.clipboard.append)
        if editing:
            page.run("edit")
        self.wait()
        return page

    def wait(self, slices=2):
        self.player.settle()
        self.player.wait(10 * slices)

    def click(self, *cells, button="left"):
        """Press on the first cell, and drag over the others."""
        self.page.pointing.press(button, cells[0])
        for cell in cells[1:]:
            self.page.pointing.hover(cell)
        self.page.pointing.release(button, cells[-1])

    def type(self, letters):
        for letter in letters:
            self.page.run("flag") if letter == "F" else self.page.type(letter)

    @property
    def rows(self):
        return "/".join(str(self.page.draft.now.position).splitlines()[1:])


@pytest.fixture
def student(player):
    return Student(player)


def test_a_row_can_be_typed_in_one_go_and_the_odds_follow(student):
    page = student.study("3x3x2\nHHH\nHHH\nHHH", editing=True)
    student.type("F--122\b1000")
    student.wait()
    assert student.rows == "FHH/121/000"
    assert list(page.scene.symbols[:3]) == [FLAG, symbols.PROVEN_SAFE, symbols.PROVEN_MINE]
    assert (page.outlook.title, page.outlook.chance) == ("1 cell is safe", "100%")


def test_a_drag_paints_with_the_tool_and_is_undone_as_one(student):
    page = student.study("4x1x1\nHHHH", editing=True)
    page.use_tool(2)
    student.click(0, 2)  # so quickly that it jumps over a cell
    student.click(1)  # a cell that shows the tool already is covered again
    student.click(3, button="right")
    seen = [student.rows]
    for command in ("undo", "undo", "undo", "undo", "redo"):
        page.run(command)
        seen.append(student.rows)
    assert seen == ["2H2F", "2H2H", "222H", "HHHH", "HHHH", "222H"]
    assert student.notices == ["There is no change to undo."]


def test_the_wheel_goes_round_every_value_but_only_in_the_editor(student):
    page = student.study("2x1x1\nHH")
    assert not page.pointing.takes_the_wheel
    page.run("edit")
    seen = ""
    for _ in range(11):
        page.pointing.turn(0, 1)
        seen += student.rows[0]
    assert seen == "F012345678H"
    page.pointing.turn(0, -2)
    page.run("undo")
    assert (student.rows, page.draft.can_undo) == ("HH", False)


def test_outside_the_editor_a_click_only_flags(student):
    student.study(ONE_TWO_ONE)
    student.click(0)
    student.click(3)
    student.click(4, button="right")
    student.type("5")
    student.page.run("remove")
    assert student.rows == "FHH/121/000"
    assert student.notices == ["To change the cells, switch to Edit with Ctrl+E."] * 2


def test_the_size_and_the_total_change_and_a_bad_one_changes_nothing(student):
    page = student.study(ONE_TWO_ONE)
    page.set_size(2, 4)
    page.set_total(3)
    assert str(page.draft.now.position) == "4x2x3\nHHHH\n121H"
    page.set_size(1001, 4)
    assert student.notices == ["Rows must be from 1 to 1000, not 1001."]
    assert (page.scene.rows, page.scene.columns) == (2, 4)


@pytest.mark.parametrize(
    ("change", "rows"),
    [
        ("Move all up", "345/HHH"),
        ("Move all down", "HHH/012"),
        ("Move all left", "12H/45H"),
        ("Move all right", "H01/H34"),
        ("Cover all", "HHH/HHH"),
        ("Make all blank", "000/000"),
    ],
)
def test_all_cells_change_at_once(student, change, rows):
    student.study("3x2x1\n012\n345").changes_to_all()[change]()
    assert student.rows == rows


@pytest.mark.parametrize(
    ("text", "at_fault"),
    [
        ("5x1x2\n2H0H3", [0, 4]),  # each is too large by itself
        ("7x2x3\nHHHHHHH\n1H3H1H1", []),  # only the total is
        ("3x2x1\nHHH\n201", [3, 4]),
        ("4x2x2\nHHHH\n1131", [6, 7]),
    ],
)
def test_an_impossible_position_marks_the_numbers_at_fault(student, text, at_fault):
    page = student.study(text)
    assert list(page.scene.marks.at_fault) == at_fault
    assert page.outlook.title == "No layout fits"
    assert page.adviser.card is None


def test_a_listener_hears_of_a_fault_and_of_its_end_once_each(student):
    student.study(ONE_TWO_ONE, editing=True).scene.move_cursor(3)
    student.spoken.clear()
    student.type("5\b1")
    assert student.spoken == [
        "No layout fits. Look at row 2, column 1.",
        "5",
        "The numbers fit together.",
        "covered",
        "1",
    ]


def test_a_listener_hears_the_chance_to_win_once_it_is_final(student):
    student.study(COIN_FLIP)
    student.click(0)
    student.wait()
    assert student.spoken == ["The chance to win is 50%.", "flag"]


@pytest.mark.parametrize(("total", "fitting"), [(1, 2), (9, 2)])
def test_a_total_that_cannot_be_offers_the_closest_that_can(student, total, fitting):
    page = student.study(ONE_TWO_ONE)
    page.set_total(total)
    assert (page.outlook.title, page.outlook.fitting_total) == ("No layout fits", fitting)


def test_a_wrong_flag_is_outlined_since_it_hides_a_safe_cell(student):
    page = student.study("3x3x2\nHFH\n121\n000")
    assert page.outlook.text == "The outlined flag is wrong."
    assert page.scene.marks.groups[0].cells == [1]


def test_the_best_guesses_are_listed_and_one_is_ringed(student):
    page = student.study(COIN_FLIP)
    assert page.outlook.guesses[0].texts == ["Ringed cell", "50%", "50%"]
    assert page.outlook.method == "Exact, with perfect play."
    page = student.study(WIDE_OPEN)
    page.ring(1)
    assert [guess.texts[0] for guess in page.outlook.guesses][:2] == ["Best", "Ringed cell"]
    assert page.scene.marks.ringed == (page.outlook.guesses[1].cell,) == (page.scene.cursor,)


def test_playing_out_stops_for_escape_and_for_another_page_and_survives_a_flag(student):
    page = student.study("30x16x99\n1" + "H" * 29 + ("\n" + "H" * 30) * 15)

    def games_after(act):
        act()
        student.wait(1)
        return page.analysis.playing_out.latest.games

    first = games_after(page.escape)
    assert games_after(lambda: student.click(100)) == first > 0
    second = games_after(lambda: page.analysis.stop(False))
    assert games_after(lambda: student.pages.run("play")) == second > first
    assert games_after(lambda: student.pages.run("study")) > second


def test_findings_that_come_late_start_no_play_outs_behind_another_page(student):
    page = student.study(WIDE_OPEN)
    student.player.runner.held.add(Lane.SOLVER)
    page.set_total(11)
    student.pages.run("play")
    student.player.runner.held.clear()
    student.wait()
    assert page.analysis.findings is not None
    assert page.analysis.playing_out.latest is None


def test_a_figure_for_a_former_position_is_never_shown(student):
    page = student.study(COIN_FLIP)
    student.player.runner.held.add(Lane.CHORES)
    page.run("edit")
    student.type("1")
    student.wait()
    assert (page.outlook.chance, page.outlook.guesses) == ("", ())


def test_a_change_stops_the_slice_that_is_under_way(student, monkeypatch):
    asked = []

    def refining(position, cancelled):
        asked.append(cancelled)
        return real(position, cancelled=cancelled)

    real = analysis.refining
    monkeypatch.setattr(analysis, "refining", refining)
    page = student.study(WIDE_OPEN)
    page.set_total(11)
    with pytest.raises(CancelledError):
        next(real(Position.parse(WIDE_OPEN), cancelled=asked[0]))


def test_what_is_copied_reads_back_as_the_same_position(student):
    page = student.study("4x2x2\nFHFH\n1H1H")
    page.run("copy_code")
    page.copy_link()
    assert student.clipboard[1].startswith("https://davidnhill.github.io/JSMinesweeper/?")
    for text in student.clipboard:
        assert formats.position_in(formats.read(text.encode())) == page.draft.now.position


def test_a_position_that_is_pasted_over_is_one_undo_away(student):
    page = student.study(ONE_TWO_ONE)
    assert student.study(COIN_FLIP) is page
    page.run("undo")
    assert (student.rows, page.scene.columns) == ("HHH/121/000", 3)


def test_a_doubt_is_settled_by_one_click_beside_the_picture_or_on_the_board(student):
    page = student.study(scanned("3x3x2\nHHH\n171\n002", {4: (2, 1), 8: (0,)}))
    assert (page.scene.marks.doubtful, page.reading.doubt.values) == ((4, 8), [7, 2, 1])
    page.settle_the_doubt(2)
    student.click(8)
    assert (student.rows, page.scene.marks.doubtful) == ("HHH/121/000", ())
    assert page.reading.text == "You have changed 2 cells. The total is assumed."


def test_a_doubt_can_be_settled_as_it_was_read(student):
    page = student.study(scanned(ONE_TWO_ONE, {4: (3,)}, Total.GIVEN))
    page.settle_the_doubt(2)
    assert (student.rows, page.reading.doubt) == ("HHH/121/000", None)
    assert page.reading.text == "You have checked the doubtful cells."


def test_the_picture_and_its_doubts_move_with_the_cells(student):
    page = student.study(scanned(ONE_TWO_ONE, {0: (1,), 4: (3,), 8: (1,)}))
    before = page.draft.now.screenshot.box_of((1, 1))
    page.changes_to_all()["Move all up"]()
    page.set_size(2, 2)
    assert page.draft.now.doubts == {1: (3,)}
    assert page.draft.now.screenshot.box_of((0, 1)) == before


def test_only_the_board_of_a_screenshot_is_kept():
    shot = scanned("2x1x1\n1H", {}).screenshot
    assert shot.pixels == Pixels(2, 1, bytes(range(15, 21)))
    assert shot.box_of((0, 1)) == Box(1, 0, 1, 1)


def test_without_a_total_it_is_asked_for_and_nothing_is_worked_out(student):
    page = student.study(scanned("3x3x0\nFHH\n121\n000", {}, Total.UNKNOWN))
    assert page.outlook.title == "How many mines?"
    assert "add the 1 flag" in page.outlook.text
    assert max(page.scene.symbols) == FLAG
    page.run("hint")
    page.play_out()
    assert student.notices == ["First say how many mines there are."] * 2
    page.set_total(2)
    assert page.outlook.title == "1 cell is safe"


def test_a_position_is_played_out_on_layouts_that_fit_and_is_never_stored(student, player):
    player.on(A)
    page, layouts = student.study("4x2x2\nHHHH\n1H1H"), set()
    for _ in range(12):
        student.pages.run("study")
        page.play_out()
        player.settle()
        assert (student.pages.tab, picture(player.game)) == ("play", "HHHH/1H1H")
        layouts.add(player.game.grid.layout)
    assert len(layouts) > 1
    player.do("undo")
    assert picture(player.game) == "HHHH/1H1H"
    for cell in find_all(player.game.grid.layout, 0):
        player.session.play(Action.OPEN, cell)
    assert (player.game.status, player.page.ending.prompt.yes.command) == ("won", "position")
    assert [entry.rules.columns for entry in player.history()] == [3]  # only the game that waits


def test_a_game_played_out_is_judged_and_tried_again_from_its_position(student, player):
    student.study("3x3x2\nFHH\n121\n000").play_out()
    player.settle()
    player.open(0, 2)
    student.pages.run("review")
    student.wait()
    review = student.pages.current
    assert [move.kind for move in review.review.moves] == ["known-mine"]
    assert review.figures.now(["bbbv"])[0].value == "0/1"
    student.pages.run("retry")
    assert picture(player.game) == "FHH/121/000"
    with pytest.raises(ValueError, match="began in a position"):
        formats.replay_of(player.game.record(), 0)


@pytest.mark.parametrize(
    ("text", "cause"), [("2x1x1\n1H", "Nothing is left to play"), ("2x1x1\n2H", "No layout fits")]
)
def test_a_position_without_a_game_in_it_says_so(student, player, text, cause):
    student.study(text).play_out()
    player.settle()
    assert (student.pages.tab, student.notices[0][: len(cause)]) == ("study", cause)


def test_the_empty_page_starts_a_blank_board_of_the_size_in_play(student, player):
    player.do("preset", "beginner")
    student.pages.run("study")
    student.pages.run("edit")
    page = student.pages.current
    assert (page.mode, page.draft.now.position) == (
        "edit",
        Position(9, 9, 10, bytes([HIDDEN]) * 81),
    )


def test_studying_a_game_in_play_asks_first_and_costs_its_record(student, player):
    player.do("preset", "expert")
    player.open(8, 8)
    student.pages.run("edit")
    assert (student.pages.tab, player.page.adviser.text[0]) == ("play", "This costs the record.")
    assert not player.session.attempt.assisted
    student.pages.run("edit")
    assert student.pages.current.draft.now.position == player.game.position()
    assert player.session.attempt.assisted


def test_any_moment_of_a_review_can_be_studied(student, player):
    player.on(D).open(0, 0)
    student.pages.run("review")
    student.pages.run("edit")
    assert str(student.pages.current.draft.now.position) == COIN_FLIP
    student.pages.current.run("close")
    assert student.pages.current.player.step == 1


def test_a_position_outlasts_a_review_and_being_closed(student, player):
    page = student.study(ONE_TWO_ONE)
    page.run("close")
    assert student.pages.current.last_position == "3 × 3 with 2 mines"
    player.on(D).open(0, 0)
    student.pages.run("review")
    player.do("position")
    assert (student.pages.current, student.rows) == (page, "HHH/121/000")


def test_the_players_game_comes_back_after_any_number_of_play_outs(student, player):
    own = player.on(D).game
    page = student.study(ONE_TWO_ONE)
    for _ in range(2):
        student.pages.run("study")
        page.play_out()
        player.settle()
    assert player.notices[-1] == "This game is only for practice. F2 goes back to your own."
    player.do("retry")
    player.do("new")
    assert (player.game, player.session.paused) == (own, True)
    player.do("new")
    assert player.game.status == "ready"


def test_pasted_text_is_preferred_to_a_picture_unless_it_holds_no_board(player):
    opener, opened, failures = Opener(player.page), [], []
    opener.position_opened.connect(opened.append)
    opener.failed.connect(failures.append)
    for text in (ONE_TWO_ONE, "https://example.org/board.png", ""):
        opener.receive([], text, lambda: Pixels(64, 64, bytes(64 * 64 * 3)))
        player.settle()
    assert opened == [Position.parse(ONE_TWO_ONE)]
    assert len(failures) == 2
    assert all("picture" in failure for failure in failures)
