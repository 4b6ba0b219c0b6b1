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

from demine.app.commands.keys import bound_keys
from demine.app.commands.preferences import FIRST_CLICK_NAMES, SWITCH_NAMES
from demine.app.commands.rebinding import with_key
from demine.app.commands.table import COMMANDS, THEME_NAMES
from demine.app.play.page import PlayPage
from demine.app.settings import AS_THE_PRESET, first_click_named
from demine.core.errors import InputError
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.forms import Choice
from demine.gui.widgets.labels import Label
from demine.gui.widgets.layout import STRETCH, column, row
from demine.language import sentence, tr, tr_in


class Preferences(QDialog):
    def __init__(self, parent: QWidget, play: PlayPage) -> None:
        super().__init__(parent)
        self._play = play
        self._settings = play.services.settings
        self.setWindowTitle(tr("Preferences"))
        self.switches: dict[str, QCheckBox] = {}
        self.key_edits: dict[str, QKeySequenceEdit] = {}
        self.key_note = Label(tr("Select a box, then press the new key."), quiet=True)
        tabs = QTabWidget()
        tabs.addTab(self._play_page(), tr_in("a tab of preferences", "&Play"))
        tabs.addTab(self._keys_page(), tr("&Keys"))
        buttons = row(STRETCH, Button(tr("Close"), self.reject))
        self.setLayout(column(tabs, buttons, margin=10))
        self.resize(520, 380)

    def _play_page(self) -> QWidget:
        settings, change = self._settings.now, self._settings.change
        self.theme = theme = Choice(THEME_NAMES, settings.theme)
        theme.currentIndexChanged.connect(lambda: self._play.run("theme", theme.value))
        self.first_click = first = Choice(FIRST_CLICK_NAMES, settings.first_click or AS_THE_PRESET)
        first.currentIndexChanged.connect(
            lambda: self._play.chooser.choose_first_click(first_click_named(first.value))
        )
        page = QWidget()
        form = QFormLayout(page)
        form.setVerticalSpacing(10)
        form.addRow(tr("&Theme"), theme)
        form.addRow(tr("&First click"), first)
        for name, text in SWITCH_NAMES.items():
            self.switches[name] = box = QCheckBox(str(text))
            box.setChecked(getattr(settings, name))
            box.toggled.connect(lambda on, name=name: change(**{name: on}))
            form.addRow(box)
        return page

    def _keys_page(self) -> QWidget:
        keys = QWidget()
        form = QFormLayout(keys)
        for command in bound_keys({}):
            self.key_edits[command] = edit = QKeySequenceEdit(maximumSequenceLength=1)
            edit.setAccessibleName(str(COMMANDS[command].does))
            edit.editingFinished.connect(partial(self._rebind, command))
            form.addRow(str(COMMANDS[command].does), edit)
        self._show_keys()
        area = QScrollArea(widgetResizable=True)
        area.setWidget(keys)
        reset = Button(tr("&Restore the defaults"), self._reset_keys)
        page = QWidget()
        page.setLayout(column(area, self.key_note, row(STRETCH, reset), margin=8))
        return page

    def _rebind(self, command: str) -> None:
        key = self.key_edits[command].keySequence().toString()
        try:
            self._settings.change(keys=with_key(self._settings.now, command, key))
        except InputError as error:
            self.key_note.setText(sentence(error))
        self._show_keys()

    def _reset_keys(self) -> None:
        self._settings.change(keys={})
        self._show_keys()

    def _show_keys(self) -> None:
        for command, key in bound_keys(self._settings.now.keys).items():
            self.key_edits[command].setKeySequence(QKeySequence(key))
