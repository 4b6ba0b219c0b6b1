"""Choosing a size and a mode. A value that cannot work is named, never quietly changed."""

from PySide6.QtWidgets import QDialog, QFormLayout, QSpinBox, QWidget

from demine.app.commands.help import MODE_DESCRIPTIONS, advice_on_refusal
from demine.app.commands.table import CUSTOM_SIZE, LOGIC_NAMES, MODE_NAMES, SIZE_NAMES
from demine.app.play.chooser import Chooser
from demine.core.errors import InputError
from demine.core.rules import PRESETS, Logic, Mode, Rules
from demine.dealer.refusal import NoBoardError
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.forms import Choice
from demine.gui.widgets.labels import Label
from demine.gui.widgets.layout import STRETCH, column, row
from demine.language import sentence, tr, tr_count


class NewGameDialog(QDialog):
    def __init__(self, parent: QWidget, chooser: Chooser, refusal: InputError | None) -> None:
        super().__init__(parent, modal=True)
        self._chooser = chooser
        self.setWindowTitle(tr("New game"))
        rules = chooser.session.game.rules if refusal else chooser.rules
        self.preset = Choice(SIZE_NAMES, rules.preset or CUSTOM_SIZE)
        # Wider ranges than the limits, so that a value past one is explained, not swallowed.
        self.rows, self.columns, self.mines = (QSpinBox(maximum=9_999_999) for _ in range(3))
        self._show_size(rules)
        self.mode = Choice(MODE_NAMES, rules.mode)
        self.logic = Choice(LOGIC_NAMES, rules.logic)
        self.note = Label(quiet=True)
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        form = QFormLayout()
        form.addRow(tr("&Size"), self.preset)
        form.addRow(tr("&Rows"), self.rows)
        form.addRow(tr("&Columns"), self.columns)
        form.addRow(tr("&Mines"), self.mines)
        form.addRow(tr("M&ode"), self.mode)
        form.addRow(tr("&Logic"), self.logic)
        self.start = Button(tr("&Play"), self._play)
        self.start.setDefault(True)
        buttons = row(STRETCH, self.start, Button(tr("Cancel"), self.reject))
        page = column(form, self.note, STRETCH, buttons, margin=14)
        if refusal:
            page.insertWidget(0, Label(advice_on_refusal(refusal)))
        if isinstance(refusal, NoBoardError) and (mines := refusal.suggested_mines):
            text = tr_count("&Use {count} mine", "&Use {count} mines", mines)
            buttons.insertWidget(0, Button(text, lambda: self.mines.setValue(mines)))
        self.setLayout(page)
        self.setMinimumWidth(340)
        self.preset.activated.connect(self._take_preset)
        for box in (self.rows, self.columns, self.mines):
            box.valueChanged.connect(self._check)
        self.mode.currentIndexChanged.connect(self._check)
        self._check()

    def rules(self) -> Rules:
        return Rules(
            self.rows.value(),
            self.columns.value(),
            self.mines.value(),
            mode=Mode(self.mode.value),
            logic=Logic(self.logic.value),
        ).as_chosen()

    def _take_preset(self) -> None:
        if preset := PRESETS.get(self.preset.value):
            self._show_size(preset)

    def _show_size(self, rules: Rules) -> None:
        self.rows.setValue(rules.rows)
        self.columns.setValue(rules.columns)
        self.mines.setValue(rules.mines)

    def _check(self) -> None:
        self.logic.setEnabled(self.mode.value == Mode.NO_GUESS)
        try:
            rules = self.rules()
        except InputError as error:
            self.preset.select(CUSTOM_SIZE)
            self.note.setText(sentence(error))
            self.start.setEnabled(False)
        else:
            self.preset.select(rules.preset or CUSTOM_SIZE)
            self.note.setText(str(MODE_DESCRIPTIONS[rules.mode]))
            self.start.setEnabled(True)

    def _play(self) -> None:
        self.accept()
        self._chooser.choose(self.rules())
