"""One small page of settings, and the keys. Each change takes effect at once."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QKeySequenceEdit,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from demine.app.keys import BINDINGS, bound_keys, rebound
from demine.app.session import Session
from demine.core.words import sentence, tr
from demine.gui.forms import Choice
from demine.gui.menus import THEME_NAMES
from demine.gui.widgets import STRETCH, button, column, label, row

_FIRST_CLICKS = {
    "preset": "As the preset has it",
    "safe": "Never a mine",
    "opening": "Always an opening",
    "any": "May be a mine",
}
_SWITCHES = {
    "click_chords": "A plain click on a number chords",
    "questions": "Question marks",
    "long_press": "A long press flags, with a mouse or touchpad too",
    "auto_flag": "Flag obvious mines for me (counts as assisted)",
    "animate": "Animate cells as they open",
    "end_dialog": "Ask whether to play again when a game ends",
}


class Preferences(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._library = session.library
        self.setWindowTitle(tr("Preferences"))
        self.switches: dict[str, QCheckBox] = {}
        self.key_edits: dict[str, QKeySequenceEdit] = {}
        self.key_note = label(tr("Select a box, then press the new key."), muted=True)
        tabs = QTabWidget()
        tabs.addTab(self._play_page(), tr("&Play"))
        tabs.addTab(self._keys_page(), tr("&Keys"))
        buttons = row(STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(tabs, buttons, margin=10))
        self.resize(520, 380)

    def _play_page(self) -> QWidget:
        settings, change = self._library.settings, self._library.change_settings
        self.theme = theme = Choice(THEME_NAMES, settings.theme)
        theme.currentIndexChanged.connect(lambda: change(theme=theme.value))
        self.first_click = first = Choice(_FIRST_CLICKS, settings.first_click)
        first.currentIndexChanged.connect(lambda: self._session.choose_first_click(first.value))
        page = QWidget()
        form = QFormLayout(page)
        form.setVerticalSpacing(10)
        form.addRow(tr("&Theme"), theme)
        form.addRow(tr("&First click"), first)
        for name, text in _SWITCHES.items():
            self.switches[name] = box = QCheckBox(tr(text))
            box.setChecked(getattr(settings, name))
            box.toggled.connect(lambda on, name=name: change(**{name: on}))
            form.addRow(box)
        return page

    def _keys_page(self) -> QWidget:
        keys = QWidget()
        form = QFormLayout(keys)
        for command, binding in BINDINGS.items():
            self.key_edits[command] = edit = QKeySequenceEdit(maximumSequenceLength=1)
            edit.setAccessibleName(tr(binding.does))
            edit.editingFinished.connect(partial(self._rebind, command))
            form.addRow(tr(binding.does), edit)
        self._show_keys()
        area = QScrollArea(widgetResizable=True)
        area.setWidget(keys)
        reset = button(tr("&Restore the defaults"), self._reset_keys)
        page = QWidget()
        page.setLayout(column(area, self.key_note, row(STRETCH, reset), margin=8))
        return page

    def _rebind(self, command: str) -> None:
        key = self.key_edits[command].keySequence().toString()
        try:
            self._library.change_settings(keys=rebound(self._library.settings.keys, command, key))
        except ValueError as error:
            self.key_note.setText(sentence(str(error)))
        self._show_keys()

    def _reset_keys(self) -> None:
        self._library.change_settings(keys={})
        self._show_keys()

    def _show_keys(self) -> None:
        for command, key in bound_keys(self._library.settings.keys).items():
            self.key_edits[command].setKeySequence(QKeySequence(key))
