import pytest

from demine import Position
from demine.app.board.symbols import FOUND_SAFE
from demine.app.pages import Pages
from demine.app.puzzles.lessons import Stage
from demine.app.puzzles.solving import Solving
from demine.coach.hints import hint
from demine.coach.patterns import PATTERNS
from demine.coach.puzzles import glicko
from demine.coach.puzzles.lessons import LESSONS
from demine.core.cells import FLAG
from demine.core.errors import InputError
from demine.core.history import Card
from demine.core.moves import Action
from tests.solver.reference import position_of
from tests.support import A

WALL = position_of("0000/1221/HHHH/HHHH", 4)


def section(player, name):
    pages = Pages(player.page)
    pages.practise(name)
    page = pages.current
    page.heard = []
    for signal in (page.voice.spoken, page.voice.noticed, page.adviser.said):
        signal.connect(page.heard.append)
    player.settle()
    return page


def answer(page, cell, *, rightly=True):
    is_mine = page.solving.chances[cell] == 1
    page.scene.move_cursor(cell)
    page.run("flag" if is_mine == rightly else "open")


def solve(page):
    solving = page.solving
    while solving.left:
        answer(page, solving.left[0])


def do(player, page, command):
    page.run(command)
    player.settle()


def read_on(player, page):
    while page.adviser.card:
        do(player, page, "hint")


def test_the_guided_game_takes_only_the_move_that_it_asks_for_and_cannot_be_lost(player):
    page = section(player, "lessons")
    titles = []
    while not page.first_game.is_won:
        step, focus = page.first_game.step, page.scene.cursor
        titles.append(page.task.title)
        if "the gold cell" in str(page.task.lines[-1]):
            assert list(page.scene.marks.groups[0].cells) == [focus]
        for mine in (12, 14, 22):
            page.act(Action.OPEN, mine)
        assert (page.first_game.step, page.first_game.game.status != "lost") == (step, True)
        assert page.scene.cursor == focus
        page.run("flag" if "press F" in str(page.task.lines[-1]) else "open")
    assert titles == [
        *("Open a cell", "Read a number", "Find a safe cell"),
        *("Flag another mine", "Chord", "Finish it"),
    ]
    assert (page.passed, player.history()) == ({"first game"}, [])


def test_the_guided_game_has_few_enough_words_for_two_minutes(player):
    page, words = section(player, "lessons"), 0
    while not page.first_game.is_won:
        words += len(" ".join([page.task.title, *map(str, page.task.lines)]).split())
        page.run("flag" if "press F" in str(page.task.lines[-1]) else "open")
    assert words <= 200  # 80 seconds for a slow reader, which leaves 40 for six moves


def test_every_lesson_is_shown_step_by_step_before_it_is_asked_for(player, join):
    page = section(player, "lessons")
    do(player, page, "new")
    for lesson in LESSONS[1:]:
        assert (page.lesson, page.stage, page.solving) == (lesson, Stage.SHOWN, None)
        do(player, page, "open")
        assert page.adviser.is_walking
        read_on(player, page)
        assert page.task.title == "Your turn"
        solve(page)
        read_on(player, page)
        assert lesson in page.passed
        do(player, page, "new")
    player.close()
    again = section(join(), "lessons")
    assert (again.score.figure, again.lesson) == ("10 of 11", "first game")


@pytest.mark.parametrize("lesson", ["1-1", "guessing"])
def test_a_lesson_is_not_passed_with_help(player, lesson):
    page = section(player, "lessons")
    page.pick(lesson)
    do(player, page, "new")
    while not page.solving.is_done:
        do(player, page, "hint")
        read_on(player, page)
    assert (page.passed, str(page.task.main.label)) == (set(), "Try another")


def test_a_poor_guess_is_answered_with_the_odds(player):
    page = section(player, "guessing")
    do(player, page, "new")
    answer(page, list(page.solving.chances).index(max(page.solving.chances)))
    assert (page.adviser.card.title, page.passed) == ("Not the best", set())
    assert max(page.scene.symbols) > 100


def test_each_right_click_shows_at_once_and_the_last_raises_the_rating(player, join):
    page = section(player, "rated")
    puzzle = page.puzzle
    solve(page)
    assert {page.scene.cells[cell] for cell in puzzle.safe} <= {FOUND_SAFE}
    assert {page.scene.cells[cell] for cell in puzzle.mines} <= {FLAG}
    wanted = round(glicko.after_puzzle(glicko.Rating(), puzzle.rating, solved=True).value)
    assert page.score[1:3] == (str(wanted), f"+{wanted - 1000}")
    assert f"Your rating is now {wanted}." in page.heard[-1]
    player.close()
    assert section(join(), "rated").score.figure == str(wanted)


def test_only_the_first_mistake_counts_and_the_puzzle_comes_back_as_a_drill(player):
    page = section(player, "rated")
    for _ in range(2):
        answer(page, page.solving.left[0], rightly=False)
        page.escape()
    solve(page)
    player.save()
    assert [each.solved for each in player.store.practice.answers()] == [False]
    assert [card.position for card in player.store.due_cards(1e12)] == [str(page.puzzle.position)]


def test_a_wrong_answer_on_a_certain_cell_is_refuted_by_its_proof(player):
    page = section(player, "rated")
    page.pose(Solving(WALL))
    answer(page, 9, rightly=False)
    assert (list(page.scene.marks.mines), page.adviser.card.title) == ([9], "Not quite")
    assert "Row 3, column 2 is a mine." in page.heard[-1]
    read_on(player, page)
    assert (page.scene.cells[9], page.scene.marks.cells()) == (FLAG, set())


@pytest.mark.parametrize("action", [Action.OPEN, Action.FLAG])
def test_a_wrong_answer_on_an_undecided_cell_is_refuted_by_a_layout(player, action):
    page = section(player, "rated")
    page.pose(Solving(WALL))
    page.act(action, 12)
    marks = page.scene.marks
    assert (12 in marks.if_mines, 12 in marks.if_safe) == (
        action is Action.OPEN,
        action is Action.FLAG,
    )
    assert {9, 10} <= set(marks.if_mines)
    assert "mines at row 3, column 2" in page.heard[-1]


def test_a_skip_and_practice_of_one_pattern_leave_the_rating_alone(player):
    page = section(player, "rated")
    do(player, page, "new")
    page.pick("overlap")
    player.settle()
    solve(page)
    player.save()
    assert (page.puzzle.pattern, player.store.practice.answers()) == ("overlap", [])


def test_a_click_before_there_is_a_puzzle_does_nothing_and_no_odds_are_offered(player):
    page = Pages(player.page).puzzles.rated
    page.pointing.press("right", 0)
    for command in ("open", "hint", "new", "status"):
        page.run(command)
    assert (page.solving, page.offers("odds"), player.warnings) == (None, False, [])


@pytest.fixture
def rush(player):
    page = section(player, "rush")
    do(player, page, "open")
    return page


def test_a_rush_grows_harder_and_ends_after_three_minutes(player, rush, join):
    positions = []
    for _ in range(20):
        positions.append(rush.solving.position())
        player.wait(1000)
        solve(rush)
        player.wait(400)
    assert hint(positions[0]).pattern in PATTERNS[:2]
    assert hint(positions[-1]).pattern not in PATTERNS[:2]
    player.wait(158_500)
    assert (rush.is_on, rush.score.figure) == (True, "0:01")
    player.wait(1500)
    assert rush.cover[:2] == ("20 puzzles solved", "Time is up. You have a new best!")
    assert "10 seconds left." in rush.heard
    player.close()
    assert section(join(), "rush").score.figure == "20"


def test_the_third_mistake_ends_a_rush_and_a_refutation_costs_no_time(player, rush):
    for _ in range(3):
        assert rush.is_on
        answer(rush, rush.solving.left[0], rightly=False)
        rush.act(Action.FLAG, rush.solving.left[0])  # one puzzle costs one mistake
        player.wait(60_000)
        read_on(player, rush)
    assert (rush.time_left_ms, rush.cover.words) == (180_000, "That was the third mistake.")


def test_a_rush_that_is_out_of_sight_stops_and_hides_its_puzzle(player, rush):
    solving = rush.solving
    rush.leave()
    player.wait(200_000)
    rush.act(Action.FLAG if solving.chances[solving.left[0]] else Action.OPEN, solving.left[0])
    assert (rush.shows_a_board, solving.found) == (False, 0)
    for command in ("open", "new", "hint"):  # it resumes; nothing can be skipped or shown
        do(player, rush, command)
    player.wait(1000)
    assert (rush.solving, rush.adviser.card, rush.time_left_ms) == (solving, None, 179_000)


def test_a_mistake_becomes_a_drill_once_and_a_missed_one_comes_back_sooner(player):
    player.on(A).open(0, 0)
    player.store.save_card(Card(str(WALL), "3-3"))  # a later release's pattern
    player.store.save_card(Card("3x1x1\n02H", "1-1", streak=1))
    section(player, "mistakes")
    page = section(player, "mistakes")
    assert [cost.games for cost in player.store.costs()] == [1]
    solve(page)
    do(player, page, "new")
    do(player, page, "hint")
    read_on(player, page)
    solve(page)  # a second go does not count
    do(player, page, "new")
    assert (page.cover.title, page.score.figure) == ("Nothing is due", "0")
    now = player.world.clock.now()
    missed, solved = (card for card in player.store.due_cards(now + 10**8) if card.due)
    assert ((missed.streak, solved.streak), now < missed.due < solved.due) == ((0, 1), True)


def test_a_removed_game_takes_its_drills_with_it_and_brings_them_back(player):
    player.on(A).open(0, 0)
    player.store.save_card(Card(str(WALL), "1-1"))
    ids, due = [entry.id for entry in player.history()], []
    for removed in (False, True, False):
        player.store.ledger.set_removed(ids, removed)
        due.append(section(player, "mistakes").due)
    assert due == [2, 1, 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x1x1\n02H", "no layout fits"),
        ("3x1x1\n01F", "nothing to find"),
        ("3x1x1\nH1H", "nothing to find"),
    ],
)
def test_a_damaged_drill_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        Solving(Position.parse(text))
