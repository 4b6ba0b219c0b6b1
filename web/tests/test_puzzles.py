from playwright.sync_api import expect

from demine import Position
from demine.app.puzzles.solving import Solving
from web.tests.boards import Board
from web.tests.visiting import PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
LETTERS = {"covered": "H", "flag": "F", "blank": "0"}


def puzzle_on(board):
    """Read the puzzle as a screen reader would, and work it out natively."""
    board.visit.sees("0 found")
    page, grid = board.page, board.page.get_by_role("grid", name="Board")
    columns = int(grid.get_attribute("aria-colcount"))
    names = page.get_by_role("gridcell").evaluate_all("all => all.map(cell => cell.ariaLabel)")
    cells = "".join(LETTERS.get(shown := name.partition(",")[0], shown) for name in names)
    lines = [cells[at : at + columns] for at in range(0, len(cells), columns)]
    mines = int(page.locator(".counter b").inner_text()) + cells.count("F")
    return Solving(Position.parse("\n".join([f"{columns}x{len(lines)}x{mines}", *lines])))


def solve(board):
    puzzle = puzzle_on(board)
    for cell in puzzle.left:
        board.flag(cell) if puzzle.chances[cell] else board.open(cell)


def test_a_finger_passes_the_first_lesson_and_solves_a_puzzle_on_the_smallest_phone(visit):
    phone = visit(SMALL_PHONE).open("puzzles")
    board, slot = Board(phone), phone.page.get_by_role("grid", name="Board")
    phone.sees("Tap the marked cell.")
    place = slot.bounding_box()
    for advice, do, cell in (
        ("Tap the marked cell.", board.tap, 0),
        ("Hold your finger on the gold cell", board.long_press, 12),
        ("Tap the gold cell.", board.tap, 13),
        ("Hold your finger on the gold cell", lambda _: phone.press("Flag"), None),
        ("Tap the gold cell to flag it.", board.tap, 14),
        ("Tap the outlined number.", board.tap, 13),
        ("Open them, one by one", board.tap, 19),
    ):
        expect(phone.page.locator(".prose").get_by_text(advice)).to_be_in_viewport(ratio=0.9)
        do(cell)
    phone.sees("You won!")
    expect(phone.button("Next lesson")).to_be_in_viewport(ratio=1)
    assert slot.bounding_box() == place

    phone.press("Rated")
    phone.sees("0 found")
    assert phone.serious_findings() == []
    solve(board)
    phone.sees("Solved")
    phone.press("Next")
    phone.sees("0 found")
    place = slot.bounding_box()
    phone.press("Hint")
    expect(phone.page.locator(".panel .main")).to_be_in_viewport(ratio=1)
    assert slot.bounding_box() == place


def test_a_rush_is_run_with_mouse_and_keys_and_waits_while_the_tab_is_hidden(desktop):
    page, board = desktop.open("puzzles").page, Board(desktop)
    desktop.press("Rush")
    expect(desktop.button("Start")).to_be_visible()
    assert desktop.serious_findings() == []
    desktop.press("Start")
    solve(board)
    desktop.sees("1 solved")

    puzzle = puzzle_on(board)
    page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          delete document.hidden;
        }"""
    )
    expect(desktop.button("Resume")).to_be_focused()
    expect(page.get_by_role("grid", name="Board")).to_be_hidden()
    page.keyboard.press("Space")
    desktop.sees("0 found")
    cell = puzzle.left[0]
    board.open(cell) if puzzle.chances[cell] else board.flag(cell)
    desktop.sees("Not quite")
    assert desktop.serious_findings() == []
