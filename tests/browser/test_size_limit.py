"""Boards go up to 200 × 200 in a browser, whichever way they come."""

import pytest

from demine.app.application import App
from demine.app.play.choice.launch import Launch
from demine.browser import links
from demine.core.cells import HIDDEN
from demine.core.grid import Grid
from demine.core.layouts import to_code
from demine.core.moves import Action
from demine.core.position import Position
from demine.core.rules import FirstClick, Rules
from tests.world import hand_world

REFUSAL = "go up to 200 × 200 here, and this one is 2 × 201"
WIDE = Grid.from_layout(2, 201, bytes([1, *[0] * 401]))
COVERED = Position(2, 201, 1, bytes([HIDDEN]) * 402)


@pytest.fixture
def from_a_desktop():
    """A history with a lost game of that size, one in progress, and the size as the chosen one."""
    app = App(world := hand_world())
    app.launch(Launch(), lambda: None)
    world.runner.settle()
    session = app.play.session
    for is_lost in (True, False):
        app.play.chooser.choose(Rules(2, 201, 200, FirstClick.SAFE))
        session.play(Action.OPEN, 0)
        if is_lost:
            session.play(Action.OPEN, session.game.grid.layout.index(1))
    app.close()


def size_on(page):
    scene = page.tab.pages.current.scene
    return scene.rows, scene.columns


def test_the_form_names_the_limit_and_takes_the_largest_size(page):
    page.run("choose")
    page.set("Rows", "2")
    for typed in ("201", "0"):
        page.set("Columns", typed)
        assert f"from 1 to 200, not {typed}" in page.words
    assert page.control("Play")["off"]
    page.set("Rows", "200")
    page.set("Columns", "200")
    page.press("Play")
    assert size_on(page) == (200, 200)


@pytest.mark.parametrize("link", [links.to_board(WIDE, 5), links.to_position(COVERED)])
def test_a_link_is_refused(open_page, link):
    page = open_page(link)
    assert REFUSAL in page.words
    assert size_on(page) == (14, 14)


@pytest.mark.parametrize(
    "text", [to_code(WIDE, 5), str(COVERED.with_cells(b"\1" + COVERED.cells[1:]))]
)
def test_what_is_pasted_is_refused(page, text):
    page.take("files", purpose="open", names={}, text=text)
    assert REFUSAL in page.words
    assert size_on(page) == (14, 14)


def test_the_editor_keeps_its_size(page):
    page.tab.pages.study(Position(2, 200, 1, bytes([HIDDEN]) * 400))
    page.tab.pages.current.set_size(2, 201)
    page.wait()
    assert "from 1 to 200, not 201" in page.words
    assert size_on(page) == (2, 200)


def test_larger_games_are_kept_whole_but_not_resumed_or_reviewed(from_a_desktop, open_page):
    page = open_page()
    store = page.world.store
    assert size_on(page) == (14, 14)
    assert page.regions["dialog"] is None
    live, lost = store.newest_games()
    assert live.in_progress
    assert store.load_game(live.id).record.moves
    page.run("study")
    page.press("Review")
    assert REFUSAL in page.words
    page.tab.pages.review(store.load_game(lost.id).record)
    page.wait()
    assert "That board is too large" in page.words
