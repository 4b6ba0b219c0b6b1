"""Choosing a size and a mode. A value that cannot work is named, never quietly changed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSpinBox, QWidget

from demine.app.commands.help import MODE_DESCRIPTIONS, advice_on_refusal
from demine.app.commands.table import CUSTOM_SIZE, LOGIC_NAMES, MODE_NAMES, SIZE_NAMES
from demine.app.play.choice.chooser import Chooser
from demine.app.play.choice.levels import LEVELS, level_labels, level_of
from demine.core.errors import InputError
from demine.core.rules import Logic, Mode, Rules
from demine.dealer.refusal import NoBoardError
from demine.gui.dialogs.card import CardDialog, field
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.forms import Choice
from demine.gui.widgets.labels import Label
from demine.gui.widgets.layout import Item, even_row
from demine.language import sentence, tr, tr_count


class NewGameDialog(CardDialog):
    def __init__(self, parent: QWidget, chooser: Chooser, refusal: InputError | None) -> None:
        super().__init__(parent, tr("New game"))
        self._chooser = chooser
        rules = chooser.session.game.rules if refusal else chooser.rules
        self.preset = Choice(level_labels() | {CUSTOM_SIZE: SIZE_NAMES[CUSTOM_SIZE]}, CUSTOM_SIZE)
        # Wider ranges than the limits, so that a value past one is explained, not swallowed.
        self.rows, self.columns, self.mines = (QSpinBox(maximum=9_999_999) for _ in range(3))
        self._show_size(rules)
        self.mode = Choice(MODE_NAMES, rules.mode)
        self.logic = Choice(LOGIC_NAMES, rules.logic)
        self.note = Label(quiet=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.note.setMinimumHeight(2 * self.note.fontMetrics().lineSpacing() + 2)
        self.start = Button(tr("Play"), self._play, Kind.MAIN)
        sizes = {tr("Rows"): self.rows, tr("Columns"): self.columns, tr("Mines"): self.mines}
        self.fill(
            *self._advice(refusal),
            field(tr("Size"), self.preset),
            even_row(*(field(name, box) for name, box in sizes.items())),
            even_row(field(tr("Mode"), self.mode), field(tr("Logic"), self.logic)),
            self.note,
            buttons=(Button(tr("Cancel"), self.reject), self.start),
        )
        self.preset.activated.connect(self._take_preset)
        for box in sizes.values():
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

    def _advice(self, refusal: InputError | None) -> list[Item]:
        advice: list[Item] = [Label(advice_on_refusal(refusal))] if refusal else []
        if isinstance(refusal, NoBoardError) and (mines := refusal.suggested_mines):
            text = tr_count("Use {count} mine", "Use {count} mines", mines)
            advice.append(Button(text, lambda: self.mines.setValue(mines)))
        return advice

    def _take_preset(self) -> None:
        if level := LEVELS.get(self.preset.value):
            self._show_size(level)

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
            self._show_note(sentence(error), is_fault=True)
        else:
            self.preset.select(level_of(rules) or CUSTOM_SIZE)
            self._show_note(str(MODE_DESCRIPTIONS[rules.mode]), is_fault=False)

    def _show_note(self, text: str, *, is_fault: bool) -> None:
        role = QPalette.ColorRole
        self.note.setText(text)
        self.note.setFont(theme.font(strong=is_fault))
        self.note.setForegroundRole(role.WindowText if is_fault else role.PlaceholderText)
        self.start.setEnabled(not is_fault)
        for box in (self.rows, self.columns, self.mines):  # a screen reader speaks the change
            box.setAccessibleDescription(text if is_fault else "")

    def _play(self) -> None:
        self.accept()
        self._chooser.choose(self.rules())
