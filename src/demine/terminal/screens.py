"""The terminal game's help page, and its choice of size and mode."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label, Select, Static

from demine.app import manual
from demine.core.rules import PRESETS, Mode, Rules
from demine.core.words import quoted, sentence

_SIZES = ("rows", "columns", "mines")


class HelpScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,f1,q", "dismiss")]
    DEFAULT_CSS = "HelpScreen VerticalScroll { padding: 0 2; background: $surface; }"

    def __init__(self, keys: Mapping[str, object]) -> None:
        super().__init__()
        self._keys = keys

    def compose(self) -> ComposeResult:
        page = Text("Escape goes back. The arrow keys scroll.\n")
        page.append("\nKeys\n", "bold")
        for key, does in manual.key_rows(self._keys, window=False):
            page.append(f"{key:8} {does}\n")
        for title, texts in manual.sections(window=False).items():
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
        self._note = note or "Tab moves on, Enter picks, Escape goes back."

    def compose(self) -> ComposeResult:
        rules = self._rules
        presets = {name: name.capitalize() for name in PRESETS} | {"": "Custom"}
        with VerticalScroll(can_focus=False):
            yield Static(self._note, id="note", markup=False)
            yield _choice("preset", presets, rules.preset or "")
            for name, value in zip(_SIZES, (rules.rows, rules.columns, rules.mines), strict=False):
                yield Horizontal(Label(name.capitalize()), Input(str(value), id=name, compact=True))
            yield _choice("mode", {mode: mode.capitalize() for mode in Mode}, rules.mode)
            yield _choice("logic", manual.LOGIC_NAMES, rules.logic)
            yield Button("Play", variant="primary", compact=True)

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "preset" and (preset := PRESETS.get(str(event.value))):
            for name, value in zip(
                _SIZES, (preset.rows, preset.columns, preset.mines), strict=False
            ):
                self.query_one(f"#{name}", Input).value = str(value)

    def on_input_submitted(self) -> None:
        self.on_button_pressed()

    def on_button_pressed(self) -> None:
        mode, logic = (str(self.query_one(f"#{name}", Select).value) for name in ("mode", "logic"))
        try:
            rows, columns, mines = map(self._number, _SIZES)
            self.dismiss(Rules(rows, columns, mines, mode=mode, logic=logic).as_chosen())
        except ValueError as error:
            self.query_one("#note", Static).update(sentence(str(error)))

    def _number(self, name: str) -> int:
        text = self.query_one(f"#{name}", Input).value
        try:
            return int(text.replace(",", ""))
        except ValueError:
            raise ValueError(f"{name} must be a whole number, not {quoted(text)}") from None


def _choice(name: str, options: Mapping[str, str], chosen: str) -> Horizontal:
    pairs = [(text, value) for value, text in options.items()]
    select = Select(pairs, value=chosen, allow_blank=False, id=name, compact=True)
    return Horizontal(Label(name.capitalize()), select)
