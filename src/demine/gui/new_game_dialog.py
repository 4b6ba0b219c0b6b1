"""Choosing a size and a mode. A value that cannot work is named, never quietly changed."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QFormLayout, QSpinBox, QWidget

from demine.app.manual import LOGIC_NAMES, MODE_DESCRIPTIONS, advice_on_refusal
from demine.app.session import Session
from demine.core.rules import PRESETS, Mode, Rules
from demine.core.words import count, sentence, tr
from demine.gui.forms import Choice
from demine.gui.widgets import STRETCH, button, column, label, row


class NewGameDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, refusal: ValueError | None = None
    ) -> None:
        super().__init__(parent, modal=True)
        self._session = session
        self.setWindowTitle(tr("New game"))
        rules = session.game.rules if refusal else session.rules
        presets = {name: name.capitalize() for name in PRESETS}
        self.preset = Choice(presets | {"": "Custom"}, rules.preset or "")
        # Wider ranges than the limits, so that a value past one is explained, not swallowed.
        self.rows, self.columns, self.mines = self._sizes = [
            QSpinBox(maximum=9_999_999, value=value)
            for value in (rules.rows, rules.columns, rules.mines)
        ]
        self.mode = Choice({mode: mode.capitalize() for mode in Mode}, rules.mode)
        self.logic = Choice(LOGIC_NAMES, rules.logic)
        self.note = label(muted=True)
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        form = QFormLayout()
        form.addRow(tr("&Size"), self.preset)
        form.addRow(tr("&Rows"), self.rows)
        form.addRow(tr("&Columns"), self.columns)
        form.addRow(tr("&Mines"), self.mines)
        form.addRow(tr("M&ode"), self.mode)
        form.addRow(tr("&Logic"), self.logic)
        self.start = button(tr("&Play"), self._play)
        self.start.setDefault(True)
        buttons = row(STRETCH, self.start, button(tr("Cancel"), self.reject))
        page = column(form, self.note, STRETCH, buttons, margin=14)
        if refusal:
            page.insertWidget(0, label(advice_on_refusal(refusal)))
        if mines := getattr(refusal, "suggested_mines", None):
            text = tr("&Use {mines}").format(mines=count(mines, "mine"))
            buttons.insertWidget(0, button(text, lambda: self.mines.setValue(mines)))
        self.setLayout(page)
        self.setMinimumWidth(340)
        self.preset.activated.connect(self._take_preset)
        for box in self._sizes:
            box.valueChanged.connect(self._check)
        self.mode.currentIndexChanged.connect(self._check)
        self._check()

    def rules(self) -> Rules:
        rules = Rules(self.rows.value(), self.columns.value(), self.mines.value())
        return replace(rules, mode=self.mode.value, logic=self.logic.value).as_chosen()

    def _take_preset(self) -> None:
        if preset := PRESETS.get(self.preset.value):
            for box, value in zip(
                self._sizes, (preset.rows, preset.columns, preset.mines), strict=True
            ):
                box.setValue(value)

    def _check(self) -> None:
        self.logic.setEnabled(self.mode.value == "no-guess")
        try:
            self.preset.select(self.rules().preset or "")
        except ValueError as error:
            self.preset.select("")
            self.note.setText(sentence(str(error)))
            self.start.setEnabled(False)
        else:
            self.note.setText(tr(MODE_DESCRIPTIONS[self.mode.value]))
            self.start.setEnabled(True)

    def _play(self) -> None:
        self.accept()
        self._session.choose(self.rules())
