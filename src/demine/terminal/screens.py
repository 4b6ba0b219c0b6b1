"""The terminal game's help page, and its choice of size and mode."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label, Select, Static

from demine.app.commands.help import key_rows, sections
from demine.app.commands.table import CUSTOM_SIZE, LOGIC_NAMES, MODE_NAMES, SIZE_NAMES
from demine.app.settings import Settings
from demine.core.errors import InputError
from demine.core.rules import PRESETS, Logic, Mode, Rules
from demine.core.text import quoted
from demine.language import sentence, tr, tr_in


class HelpScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,f1,q", "dismiss")]
    DEFAULT_CSS = "HelpScreen VerticalScroll { padding: 0 2; background: $surface; }"

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    def compose(self) -> ComposeResult:
        page = Text(tr("Escape goes back. The arrow keys scroll.") + "\n")
        rows = key_rows(self._settings, window=False)
        width = max(len(key) for key, _ in rows)
        keys = [f"{key:{width}}  {does}" for key, does in rows]
        for title, texts in ({tr("Keys"): keys} | sections(window=False)).items():
            page.append(f"\n{title}\n", "bold").append("\n".join(texts) + "\n")
        yield VerticalScroll(Static(page))


class ChooseScreen(ModalScreen[Rules | None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]
    AUTO_FOCUS = "#preset"
    DEFAULT_CSS = """
    ChooseScreen { align: center middle; }
    ChooseScreen > VerticalScroll {
        width: 56; height: auto; max-height: 100%; padding: 1 2; background: $surface;
    }
    ChooseScreen Horizontal { height: 1; margin-bottom: 1; }
    ChooseScreen Label { width: 10; }
    ChooseScreen #note { margin-bottom: 1; }
    """

    def __init__(self, rules: Rules, note: str = "") -> None:
        super().__init__()
        self._rules = rules
        self._note = note or tr("Tab moves on, Enter picks, Escape goes back.")
        self._labels = {"rows": tr("Rows"), "columns": tr("Columns"), "mines": tr("Mines")}

    def compose(self) -> ComposeResult:
        rules = self._rules
        with VerticalScroll(can_focus=False):
            yield Static(self._note, id="note", markup=False)
            yield _choice("preset", tr("Preset"), SIZE_NAMES, rules.preset or CUSTOM_SIZE)
            for name, label in self._labels.items():
                field = Input(str(getattr(rules, name)), id=name, compact=True)
                yield Horizontal(Label(label), field)
            yield _choice("mode", tr("Mode"), MODE_NAMES, rules.mode)
            yield _choice("logic", tr("Logic"), LOGIC_NAMES, rules.logic)
            yield Button(tr_in("a new game", "Play"), variant="primary", compact=True)

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "preset" and (preset := PRESETS.get(str(event.value))):
            for name in self._labels:
                self.query_one(f"#{name}", Input).value = str(getattr(preset, name))

    def on_input_submitted(self) -> None:
        self.on_button_pressed()

    def on_button_pressed(self) -> None:
        mode, logic = (str(self.query_one(f"#{name}", Select).value) for name in ("mode", "logic"))
        try:
            rows, columns, mines = map(self._number, ("rows", "columns", "mines"))
            rules = Rules(rows, columns, mines, mode=Mode(mode), logic=Logic(logic)).as_chosen()
        except InputError as error:
            self.query_one("#note", Static).update(sentence(error))
        else:
            self.dismiss(rules)

    def _number(self, name: str) -> int:
        text = self.query_one(f"#{name}", Input).value
        try:
            return int(text.replace(",", ""))
        except ValueError:
            problem = tr(
                "{field}: {text} is not a whole number", field=self._labels[name], text=quoted(text)
            )
            raise InputError(problem) from None


def _choice(name: str, label: str, options: Mapping[str, object], chosen: str) -> Horizontal:
    pairs = [(str(text), value) for value, text in options.items()]
    select = Select(pairs, value=chosen, allow_blank=False, id=name, compact=True)
    return Horizontal(Label(label), select)
