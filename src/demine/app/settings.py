"""The player's choices, and their defaults."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from demine.core.rules import PRESETS, FirstClick, Rules

THEMES = ("system", "light", "dark", "contrast")
_CHOICES = {"theme": THEMES, "first_click": ("preset", *FirstClick)}


class Settings(NamedTuple):
    """The names are stored in players' databases: add to them, never change them."""

    theme: str = "system"
    first_click: str = "preset"
    click_chords: bool = True
    questions: bool = False
    auto_flag: bool = False
    long_press: bool = False  # with a mouse or touchpad; a touch screen always has it
    animate: bool = True
    end_dialog: bool = True
    keys: Mapping[str, object] = {}  # only those that differ from the defaults
    rules: Rules = PRESETS["standard"]  # the kind of game chosen last
    chosen_during: str = ""  # the id of the game that was on when it was chosen
    window: tuple[int, ...] = ()  # rows and columns of its board, then width and height
    maximised: bool = False
    lessons_passed: int = 0

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Settings":
        """Keep every value that makes sense, and take the default for the others."""
        kept: dict[str, Any] = {}
        for name, default in cls._field_defaults.items():
            value = stored.get(name)
            try:
                if name == "rules":
                    kept[name] = Rules(*stored[name]).checked()
                elif name == "window":
                    rows, columns, width, height = map(int, stored[name])
                    kept[name] = (rows, columns, width, height)
                elif type(value) is type(default) and value in _CHOICES.get(name, [value]):
                    kept[name] = value
            except (KeyError, TypeError, ValueError):
                continue
        return cls(**kept)

    def with_first_click(self, rules: Rules) -> Rules:
        """Apply the first-click setting to a preset's or a custom board's own rule."""
        if self.first_click == "preset":
            return replace(rules, first_click="any" if rules.classroom else "safe").checked()
        return replace(rules, first_click=self.first_click).checked()
