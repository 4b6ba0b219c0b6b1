"""Study, Puzzles and Stats as a real Orca speaks them."""

from demine.core.layouts import to_code
from tests.support import A, grid_of
from tests.system.test_orca import listener, start_game  # noqa: F401


def test_a_review_gives_its_verdict_and_statistics_name_their_columns(listener):  # noqa: F811
    listener.start_orca()
    start_game(listener, "--board", to_code(grid_of(A)))
    listener.until("column")
    listener.press("Down", "Down", "space")
    listener.until("opened 6 cells")
    listener.press("Up", "Up", "space")
    listener.until("You lost")
    listener.press("v")
    listener.until("Study page")
    listener.until("was certainly a mine")
    listener.press("Left")
    listener.until("Move 1 of 2 opens row 3, column 1")
    listener.press("ctrl+4")
    listener.until("Stats page")
    listener.until("Games won: 0 of 1")
    listener.press("Tab", "Tab", "Tab")
    listener.until(", 1 game$")
    listener.press("shift+Tab", "shift+Tab", "shift+Tab", "Right", "Return")
    listener.until("Played: 1, Won: 0")
    listener.press("ctrl+2")
    listener.until("Mark each cell that you can prove")
