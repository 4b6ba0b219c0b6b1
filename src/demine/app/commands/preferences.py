"""What a page of preferences offers, beside the themes and the keys of the command table."""

from collections.abc import Mapping

from demine.app.settings import AS_THE_PRESET
from demine.core.rules import FirstClick
from demine.language import Text, later

FIRST_CLICK_NAMES: Mapping[str, Text] = {
    AS_THE_PRESET: later("As the preset has it"),
    FirstClick.SAFE: later("Never a mine"),
    FirstClick.OPENING: later("Always an opening"),
    FirstClick.ANY: later("May be a mine"),
}
SWITCH_NAMES = {
    "click_chords": later("A plain click on a number chords"),
    "questions": later("Question marks"),
    "long_press": later("A long press flags, with a mouse or touchpad too"),
    "auto_flag": later("Flag obvious mines for me (counts as assisted)"),
    "animate": later("Animate cells as they open"),
    "end_dialog": later("Ask whether to play again when a game ends"),
}
