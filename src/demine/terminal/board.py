"""The board in a terminal. It draws only the lines in view, and scrolls."""

from collections.abc import Iterator
from contextlib import contextmanager

from textual import events
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from demine.app.board import symbols
from demine.app.board.page import BoardPage
from demine.app.board.pointing import Button
from demine.app.settings import Skin, Theme
from demine.app.skins.look import Look, look
from demine.core.cells import NO_CELL
from demine.terminal.glyphs import NARROW, WIDE, Marked, marked_cells, segment

_BUTTONS: dict[int, Button] = {1: "left", 2: "middle", 3: "right"}


class BoardView(ScrollView):
    DEFAULT_CSS = "BoardView { overflow: auto auto; scrollbar-size: 1 1; }"
    ALLOW_SELECT = False

    def __init__(self, page: BoardPage) -> None:
        super().__init__()
        self._scene = scene = page.scene
        self._pointing = page.pointing
        self._catching_faults = page.services.alerts.catching_faults
        self.look = look(Theme.DARK, Skin.MODERN)
        self._held: dict[int, Button] = {}  # Ctrl turns a left press into a right one
        self._clicking = False
        self.cell_width = WIDE
        self._marked: dict[int, Marked] = {}
        scene.replaced.connect(self._start_over)
        scene.changed.connect(lambda cells: self._redraw())
        scene.cursor_moved.connect(self.follow_cursor)

    def paint_in(self, look: Look) -> None:
        self.look = look
        self.refresh()

    def on_mount(self) -> None:
        self._start_over()

    def on_resize(self) -> None:
        self._choose_width()
        self.follow_cursor()

    def follow_cursor(self) -> None:
        if not self._clicking:  # the board must not slide away under a click
            row, column = self._scene.cell(self._scene.cursor)
            around = Region((column - 1) * self.cell_width, row - 1, 3 * self.cell_width, 3)
            self.scroll_to_region(around, animate=False, immediate=True)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        scene, width = self._scene, self.scrollable_content_region.width
        row, left = y + self.scroll_offset.y, self.scroll_offset.x
        if row >= scene.rows:
            return Strip.blank(width, self.rich_style)
        unmarked = Marked(dimmed=scene.marks.dims)
        marks = self._marked | {scene.marked_start: Marked(ringed=True)}
        start, cells = row * scene.columns, scene.symbols
        shown = range(
            start + left // self.cell_width,
            start + min((left + width) // self.cell_width + 1, scene.columns),
        )
        strip = Strip(
            segment(
                symbols.PRESSED if cell in scene.pressed else cells[cell],
                marks.get(cell, unmarked),
                self.look,
                self.cell_width,
                cursor=cell == scene.cursor,
                show_zeros=scene.show_zeros,
                odd_column=(cell - start) % 2 == 1,
            )
            for cell in shown
        )
        margin = Strip.blank(self._margin(), self.rich_style)
        return (margin + strip).crop_extend(
            left % self.cell_width, left % self.cell_width + width, self.rich_style
        )

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if button := _BUTTONS.get(event.button):
            self._held[event.button] = button = (
                "right" if event.ctrl and button == "left" else button
            )
            self.capture_mouse()
            with self._click():
                self._pointing.press(button, self._cell_at(event), shift=event.shift)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if button := self._held.pop(event.button, None):
            with self._click():
                self._pointing.release(button, self._cell_at(event))
        if not self._held:
            self.release_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._held:
            with self._click():
                self._pointing.hover(self._cell_at(event))

    @contextmanager
    def _click(self) -> Iterator[None]:
        self._clicking = True
        with self._catching_faults():  # Textual would end the game
            yield
        self._clicking = False

    def _margin(self) -> int:
        return (
            max(self.scrollable_content_region.width - self._scene.columns * self.cell_width, 0)
            // 2
        )

    def _cell_at(self, event: events.MouseEvent) -> int:
        scene, view = self._scene, self.scrollable_content_region
        row = event.screen_y - view.y + self.scroll_offset.y
        column = (
            event.screen_x - view.x + self.scroll_offset.x - self._margin()
        ) // self.cell_width
        on_board = 0 <= row < scene.rows and 0 <= column < scene.columns
        in_view = view.contains(event.screen_x, event.screen_y)
        return row * scene.columns + column if on_board and in_view else NO_CELL

    def _redraw(self) -> None:
        self._marked = marked_cells(self._scene.marks)
        self.refresh()

    def _start_over(self) -> None:
        self._redraw()
        self._choose_width()
        self.styles.max_height = self._scene.rows + 1  # the last line is for a scroll bar
        self.call_after_refresh(self.follow_cursor)
        self.refresh(layout=True)

    def _choose_width(self) -> None:
        """Narrow the cells if that makes the board fit, as it does Expert in 80 columns."""
        columns, room = self._scene.columns, self.size.width
        self.cell_width = NARROW if columns * NARROW < room < columns * WIDE else WIDE
        self.virtual_size = Size(columns * self.cell_width, self._scene.rows)
