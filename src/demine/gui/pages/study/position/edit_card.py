"""The editor's card: what a click sets, the board's size, and undo."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.app.study.position import labels
from demine.app.study.position.page import PositionPage
from demine.app.study.position.pen import TOOLS
from demine.gui.menus import choose_from
from demine.gui.pages.study import glyphs
from demine.gui.pages.study.position.cell_button import SIDE, CellButton
from demine.gui.pages.study.position.outlook_card import Verdict
from demine.gui.skins import theme
from demine.gui.widgets.buttons import HEIGHT, Button
from demine.gui.widgets.cards import Card
from demine.gui.widgets.labels import Label, small
from demine.gui.widgets.layout import column, row
from demine.gui.widgets.number_field import NumberField
from demine.gui.widgets.scroller import Scroller
from demine.language import tr

_SMALLEST_TOOL = 26
_FOR_INSTRUCTIONS = 260
_ARROWS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class EditCard(Card):
    def __init__(self, page: PositionPage, key_of: Callable[[str], str]) -> None:
        self._page = page
        self._key_of = key_of
        self.tools = _Tools(page)
        self.how = small()
        self.rows = NumberField(lambda rows: page.set_size(rows, page.scene.columns))
        self.columns = NumberField(lambda columns: page.set_size(page.scene.rows, columns))
        sizes = row(spacing=8)
        for name, field in ((tr("Rows"), self.rows), (tr("Columns"), self.columns)):
            field.setAccessibleName(name)
            field.setMinimumWidth(48)
            field.setFixedHeight(theme.scaled(HEIGHT))
            sizes.addWidget(small(name, wrap=False))
            sizes.addWidget(field, 1)
        self.verdict, self.chance = Verdict(page), Label(size=13)
        self.undo, self.redo = (
            Button(name, partial(page.run, command), icon=icon, words=False)
            for name, command, icon in (
                (tr("Undo"), "undo", glyphs.undo),
                (tr("Redo"), "redo", glyphs.redo),
            )
        )
        self.all = Button(
            tr("All cells"), lambda: choose_from(self.all, page.changes_to_all()), opens=True
        )
        body = Scroller(
            column(self.tools, self.how, spacing=4),
            sizes,
            column(self.verdict, self.chance, spacing=4),
        )
        super().__init__(body, row(self.undo, self.redo, self.all), spacing=8)

    def refresh(self) -> None:
        page, key_of = self._page, self._key_of
        self.tools.select(page.pen.tool)
        how = labels.how_to_edit(page)
        self.how.setText(how)
        self.tools.setToolTip(how)
        self.rows.show_value(page.scene.rows)
        self.columns.show_value(page.scene.columns)
        self.verdict.refresh()
        self.chance.show_text(page.outlook.chance_in_words)
        for button, command, is_on in (
            (self.undo, "undo", page.draft.can_undo),
            (self.redo, "redo", page.draft.can_redo),
        ):
            button.present(button.text(), key=key_of(command))
            button.setEnabled(is_on or button.hasFocus())  # or the keys would jump elsewhere

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Short of height, the verdict matters more than the instructions, which a tooltip has."""
        self.how.setVisible(self.height() >= theme.scaled(_FOR_INSTRUCTIONS))


class _Tools(QWidget):
    """One line of them where they fit, and otherwise two. Tab stops at the chosen one."""

    def __init__(self, page: PositionPage) -> None:
        super().__init__()
        self.setAccessibleName(tr("What a click sets"))
        self.buttons = {value: CellButton(value, page.use_tool) for value in TOOLS}
        for button in self.buttons.values():
            button.setParent(self)
            button.setAutoExclusive(True)  # which makes it a radio button to a screen reader

    def select(self, tool: int) -> None:
        self.buttons[tool].setChecked(True)
        for value, button in self.buttons.items():
            policy = Qt.FocusPolicy.TabFocus if value == tool else Qt.FocusPolicy.NoFocus
            button.setFocusPolicy(policy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(event.key()):
            at = next(at for at, tool in enumerate(TOOLS) if self.buttons[tool].hasFocus())
            button = self.buttons[TOOLS[(at + step) % len(TOOLS)]]
            button.setFocus(Qt.FocusReason.TabFocusReason)
            button.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        lines = 1 if self.width() >= _SMALLEST_TOOL * len(TOOLS) else 2
        across = -(-len(TOOLS) // lines)
        pitch = min(self.width() // across, SIDE + 3)
        side = min(pitch, SIDE)
        for at, button in enumerate(self.buttons.values()):
            button.setGeometry(at % across * pitch, at // across * pitch, side, side)
        self.setFixedHeight(lines * pitch)
