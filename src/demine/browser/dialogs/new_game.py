"""Choosing a size and a mode. A value that cannot work is named, never quietly changed."""

from functools import partial

from demine.app.commands.help import MODE_DESCRIPTIONS, advice_on_refusal
from demine.app.commands.table import CUSTOM_SIZE, LOGIC_NAMES, MODE_NAMES, SIZE_NAMES
from demine.app.page import Options
from demine.app.play.choice.levels import LEVELS, level_labels, level_of
from demine.browser.dialogs.stack import sheet
from demine.browser.frame import Frame
from demine.browser.nodes import Child, Node, button, even_row, field, node, select, text
from demine.core.errors import InputError
from demine.core.rules import Logic, Mode, Rules
from demine.dealer.refusal import NoBoardError
from demine.language import sentence, tr, tr_count


class NewGame:
    def __init__(self, frame: Frame, refusal: InputError | None = None) -> None:
        self._dialogs = frame.dialogs
        self._chooser = chooser = frame.pages.play.chooser
        self._size_limit = frame.pages.play.services.size_limit
        self._refusal = refusal
        rules = chooser.session.game.rules if refusal else chooser.rules
        self._typed: dict[str, str] = {"mode": rules.mode, "logic": rules.logic}
        self._take_size(rules)

    def draw(self) -> Node:
        typed, rules = self._typed, None
        try:
            rules = self._rules()
            note = text(MODE_DESCRIPTIONS[rules.mode], "quiet")
        except InputError as error:
            note = text(sentence(error), "strong")
        sizes = level_labels() | {CUSTOM_SIZE: SIZE_NAMES[CUSTOM_SIZE]}
        level = (rules and level_of(rules)) or CUSTOM_SIZE
        numbers = {"rows": tr("Rows"), "columns": tr("Columns"), "mines": tr("Mines")}
        play = self._dialogs.closing(lambda: self._chooser.choose(self._rules()))
        return sheet(
            tr("New game"),
            *self._advice(),
            select(Options(tr("Size"), sizes, level), self._take_level),
            even_row(
                *(
                    field(label, typed[name], partial(typed.__setitem__, name), digits=True)
                    for name, label in numbers.items()
                )
            ),
            even_row(
                select(
                    Options(tr("Mode"), MODE_NAMES, typed["mode"]),
                    partial(typed.__setitem__, "mode"),
                ),
                select(
                    Options(tr("Logic"), LOGIC_NAMES, typed["logic"]),
                    partial(typed.__setitem__, "logic"),
                    is_on=typed["mode"] == Mode.NO_GUESS,
                ),
            ),
            node("note", child=note),
            buttons=(
                self._dialogs.cancel_button(),
                button(tr("Play"), play, "main", is_on=rules is not None),
            ),
        )

    def _rules(self) -> Rules:
        typed = self._typed
        rows, columns, mines = (int(typed[name] or 0) for name in ("rows", "columns", "mines"))
        mode, logic = Mode(typed["mode"]), Logic(typed["logic"])
        self._size_limit.check_typed(rows, columns)
        return Rules(rows, columns, mines, mode=mode, logic=logic).as_chosen()

    def _advice(self) -> list[Child]:
        refusal = self._refusal
        advice = [text(advice_on_refusal(refusal))] if refusal else []
        if isinstance(refusal, NoBoardError) and (mines := refusal.suggested_mines):
            label = tr_count("Use {count} mine", "Use {count} mines", mines)
            advice.append(button(label, lambda: self._typed.update(mines=str(mines))))
        return advice

    def _take_level(self, name: str) -> None:
        if level := LEVELS.get(name):
            self._take_size(level)

    def _take_size(self, rules: Rules) -> None:
        self._typed.update(rows=str(rules.rows), columns=str(rules.columns), mines=str(rules.mines))
