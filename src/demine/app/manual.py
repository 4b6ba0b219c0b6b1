"""The words of the help page, for both front ends."""

from collections.abc import Mapping

from demine.app.keys import BINDINGS, bound_keys
from demine.core.words import sentence, tr

MODE_DESCRIPTIONS = {
    "classic": "Classic: the mines lie at random, and you may have to guess.",
    "no-guess": "No-guess: logic alone clears the board.",
    "fair": "Fair: a guess that you are forced to make never loses.",
}
LOGIC_NAMES = {
    "any": "Any logic",
    "single": "Single numbers only",
    "patterns": "Patterns",
    "deep": "Deep deduction",
}

_SECTIONS = {
    "Rules": [
        "Open every cell that is not a mine. A number counts the mines in the eight cells "
        "around it. Flags are your own notes: you can win without them.",
        "A chord opens all the unflagged cells around a number that has that many flags. "
        "If a flag is wrong, the chord opens a mine.",
    ],
    "Modes": list(MODE_DESCRIPTIONS.values()),
    "Mouse": [
        "Click to open. Right-click or Ctrl+click to flag. In flag mode a plain click flags.",
        "To chord, click a number, press both buttons on it, or use the middle button.",
    ],
    "Records": [
        "Hints, odds, undo and automatic flags mark a game as assisted. Assisted games, known "
        "boards and wins on the first click set no record.",
        "3BV is the fewest left clicks that clear the board. Efficiency is 3BV per click.",
    ],
}
_WINDOW_MOUSE = (
    "On a large board, Ctrl+wheel or a pinch zooms. The wheel, a drag with the middle button or "
    "a finger, or the small map moves the view. On a touch screen, a long press flags."
)


def sections(*, window: bool) -> dict[str, list[str]]:
    page = _SECTIONS | ({"Mouse": [*_SECTIONS["Mouse"], _WINDOW_MOUSE]} if window else {})
    return {tr(title): [tr(text) for text in texts] for title, texts in page.items()}


def key_rows(chosen: Mapping[str, object], *, window: bool) -> list[tuple[str, str]]:
    """Return each key as it is really bound, with what it does."""
    return [
        (key, tr(BINDINGS[command].does))
        for command, key in bound_keys(chosen).items()
        if key and (window or not BINDINGS[command].window_only)
    ]


def advice_on_refusal(refusal: ValueError) -> str:
    return f"{sentence(str(refusal))} {tr('Change the board, or choose the fair mode.')}"
