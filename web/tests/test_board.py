"""The board under a real mouse, real fingers and the keys."""

from playwright.sync_api import expect

from web.tests.boards import Board, grid_of, link_to

# Mines along the top, so that each cell of the second row opens alone.
LAYOUT = grid_of(["*.*.*.*.*", *["........."] * 6, "........*", ".......*."])
LAST = 80
_INK = """([x, y]) => {
  const canvas = document.querySelector(".board-port canvas"), box = canvas.getBoundingClientRect();
  const at = [x - box.x, y - box.y].map(length => length * devicePixelRatio);
  return canvas.getContext("2d").getImageData(...at, 1, 1).data.slice(0, 3).join();
}"""
# On a busy machine, any finger could stay down long enough for one.
_NO_LONG_PRESS = """() => {
  const later = setTimeout;
  window.setTimeout = (run, ms) => (ms > 300 ? 0 : later(run, ms));
}"""
COVERED, PRESSED, OPEN = "99,136,206", "76,111,179", "255,255,255"


def is_painted(board, cell, ink):
    board.page.wait_for_function(
        f"([at, ink]) => ({_INK})(at) === ink", arg=[board.middle(cell), ink]
    )


def count(board, words):
    return board.page.locator(f"[role=gridcell][aria-label^='{words}, ']").count()


def cells_box(board):
    return board.page.locator(".board-cells").bounding_box()


def touch(board, kind, at_ms, **fingers):
    """The event has its own time, so a busy machine cannot change what the fingers meant."""
    points = [{"x": x, "y": y, "id": int(name[1:])} for name, (x, y) in fingers.items()]
    event = {"type": kind, "touchPoints": points, "timestamp": board.began + at_ms / 1000}
    board.devtools.send("Input.dispatchTouchEvent", event)


def test_the_mouse_has_the_desktops_buttons_and_the_keys_play_a_game_aloud(desktop):
    board = Board(desktop.open(link_to(LAYOUT)))
    mouse, keys = desktop.page.mouse, desktop.page.keyboard
    mouse.move(*board.middle(10))
    mouse.down()
    is_painted(board, 10, PRESSED)
    mouse.move(*board.middle(9))
    is_painted(board, 10, COVERED)
    mouse.up()
    board.shows(9, "1")
    board.click(0, "right")
    board.shows(0, "flag")
    keys.down("Control")
    board.click(2)
    keys.up("Control")
    board.shows(2, "flag")
    board.click(9, "middle")
    desktop.hears("opened 69 cells")
    is_painted(board, 40, OPEN)
    board.click(4, "right")
    mouse.move(*board.middle(12))
    for act in (mouse.down, mouse.up):
        act(button="right")
        act(button="left")
    board.shows(3, "2")

    before = cells_box(board)["width"]
    keys.press("Control+-")
    expect(desktop.page.locator(".board-cells")).not_to_have_css("width", f"{before:g}px")
    assert cells_box(board)["width"] < before

    keys.press("Control+r")
    board.shows(9, "covered")
    keys.press("PageUp")
    keys.press("f")
    desktop.hears("flag, 6 mines left")
    keys.press("PageDown")
    expect(board.cell(72)).to_be_focused()
    expect(board.cell(72)).to_have_accessible_name("covered, row 9, column 1")
    keys.press("Space")
    expect(board.cell(72)).to_have_accessible_name("blank, row 9, column 1")
    keys.press("Tab")
    expect(desktop.page.locator(".board :focus")).to_have_count(0)
    keys.press("Shift+Tab")
    expect(board.cell(72)).to_be_focused()
    # On a Russian layout, the key in the place of N.
    russian = {"type": "keyDown", "key": "т", "code": "KeyN"}
    board.devtools.send("Input.dispatchKeyEvent", russian)
    expect(board.cell(79)).to_be_focused()
    for key in ("ArrowRight", "Enter", "PageUp", "Home", "ArrowRight", "Space"):
        keys.press(key)
    desktop.hears("2, one flag, one hidden")
    for key in ("ArrowRight", "ArrowRight", "Space") * 3:
        keys.press(key)
    desktop.hears("You won")


def test_fingers_tap_hold_and_chord_but_a_pinch_or_a_pan_opens_nothing(phone):
    board = Board(phone.open(link_to(LAYOUT)))
    phone.page.evaluate("navigator.vibrate = ms => window.buzzed = ms; null")
    board.cell(13).evaluate("cell => cell.click()")  # as a screen reader's double tap does
    board.shows(13, "1")
    board.tap(9)
    board.shows(9, "1")
    board.long_press(0)
    board.shows(0, "flag")
    assert phone.page.evaluate("window.buzzed") > 0

    # Two thumbs, of which the second lands before the first has lifted.
    left, right = board.middle(11), board.middle(15)
    board.began = phone.page.evaluate("performance.timeOrigin") / 1000 + 0.1
    phone.page.evaluate(_NO_LONG_PRESS)
    touch(board, "touchStart", 0, f0=left)
    touch(board, "touchStart", 70, f0=left, f1=right)
    touch(board, "touchEnd", 100, f0=left)
    touch(board, "touchEnd", 160)
    # Two fingers that land together and think better of it, and then a pinch.
    (x, y), width = board.middle(40), cells_box(board)["width"]
    touch(board, "touchStart", 1000, f0=(x - 40, y), f1=(x + 40, y))
    touch(board, "touchEnd", 1100)
    touch(board, "touchStart", 2000, f0=(x - 40, y))
    touch(board, "touchStart", 2060, f0=(x - 40, y), f1=(x + 40, y))
    for step in (50, 60, 70, 80):
        touch(board, "touchMove", 2100 + step, f0=(x - step, y), f1=(x + step, y))
    touch(board, "touchEnd", 2400)
    zoomed = cells_box(board)
    assert zoomed["width"] > 1.5 * width
    touch(board, "touchStart", 3000, f0=(x, y))
    for step in (20, 40, 60):
        touch(board, "touchMove", 3000 + step, f0=(x + step, y))
    touch(board, "touchEnd", 3500)
    assert abs(cells_box(board)["x"] - zoomed["x"] - 60) <= 1
    assert phone.page.evaluate("visualViewport.scale") == 1
    expect(phone.page.locator(".board-more.right")).to_be_visible()

    board.tap(12)
    board.shows(12, "2")
    assert (board.read(11), board.read(15), count(board, "covered")) == ("1", "1", 81 - 6)
    board.tap(9)
    board.shows(40, "blank")
    assert phone.serious_findings() == []


def test_a_large_board_shows_its_start_and_neither_an_arrow_nor_a_tiny_cell_is_a_move(phone):
    rows = ["*" + "." * 59, *["*." * 30] * 59]
    start = 59 * 60 + 1
    board, page = Board(phone.open(link_to(grid_of(rows), start))), phone.page
    expect(board.cell(start)).to_be_in_viewport()
    before = cells_box(board)["y"]
    arrow = page.locator(".board-more.top").bounding_box()
    page.touchscreen.tap(arrow["x"] + arrow["width"] / 2, arrow["y"] + arrow["height"] / 2)
    assert cells_box(board)["y"] > before + 100
    phone.from_the_menu("View", "Fit to window")
    expect(page.locator(".board-more.right")).to_be_hidden()
    board.tap(30 * 60 + 30)
    expect(page.locator(".board-more.right")).to_be_visible()
    phone.from_the_menu("Game")
    expect(page.get_by_role("menuitem", name="Undo")).to_be_disabled()


def test_the_editor_takes_a_stroke_the_wheel_and_typing_but_no_pinch(phone):
    board, page = Board(phone.open("position=6x3x2-HHHHHH-HHHHHH-HHHHHH")), phone.page
    phone.press("Edit")
    expect(phone.button("Edit")).to_have_attribute("aria-pressed", "true")
    board.fingers("touchStart", board.middle(0))
    board.fingers("touchMove", board.middle(2))
    board.fingers("touchEnd")
    board.shows(2, "1")
    board.fingers("touchStart", board.middle(12))
    board.fingers("touchStart", board.middle(12), board.middle(17))
    board.fingers("touchMove", board.middle(13), board.middle(16))
    board.fingers("touchEnd")
    page.mouse.move(*board.middle(7))
    page.mouse.wheel(0, -120)
    board.shows(7, "flag")
    page.mouse.move(*board.middle(9))
    page.keyboard.type("23")
    board.shows(10, "3")
    assert [board.read(cell)[0] for cell in range(18)] == [*"111ccc", *"cfc23c", *"cccccc"]


def test_a_tap_before_python_has_loaded_is_played_and_expert_stands_upright(phone):
    held, holding = [], True
    phone.context.route("**/python-*", lambda it: held.append(it) if holding else it.continue_())
    board, page = Board(phone.open(wait=False)), phone.page
    board.tap(100)
    board.tap(0)  # only one move waits
    phone.sees("Your move will be played in a moment")
    is_painted(board, 100, PRESSED)
    is_painted(board, 0, COVERED)
    holding = False
    for route in held:
        route.continue_()
    board.shows(100, "blank")

    phone.press("Level: Standard")
    phone.pick("Expert")
    board.has_size(16, 30)
    box, view = cells_box(board), page.locator(".board-port").bounding_box()
    assert box["height"] / box["width"] == 30 / 16
    assert box["height"] <= view["height"]
    page.keyboard.press("ArrowDown")
    expect(board.cell(1)).to_be_focused()
    assert board.cell(1).bounding_box()["y"] > board.cell(0).bounding_box()["y"]


def test_the_largest_board_pans_and_follows_the_cursor(desktop):
    grid = grid_of([".*" * 100] * 200)
    board, page = Board(desktop.open(link_to(grid))), desktop.page
    board.has_size(200, 200)
    page.keyboard.press("End")
    page.keyboard.press("PageDown")
    page.keyboard.press("ArrowLeft")
    expect(board.cell(39_998)).to_be_focused()
    expect(board.cell(39_998)).to_be_in_viewport()
    assert page.get_by_role("gridcell").count() < 1100
    page.locator(".board-map").click()
    expect(board.cell(20_100)).to_be_in_viewport()
    board.click(20_100)
    board.shows(20_100, "6")
    page.keyboard.press("Control+0")
    expect(page.locator(".board-map")).to_be_hidden()
    assert cells_box(board)["height"] < 720
