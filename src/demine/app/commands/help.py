"""The words of the help page, for every front end."""

from collections.abc import Mapping

from demine.app.commands.keys import key_map, key_of
from demine.app.commands.table import COMMANDS
from demine.app.settings import Settings
from demine.core.errors import InputError
from demine.core.rules import Mode
from demine.language import commas, later, sentence, sentences, tr

MODE_DESCRIPTIONS = {
    Mode.CLASSIC: later("Classic: the mines lie at random, and you may have to guess."),
    Mode.NO_GUESS: later("No-guess: logic alone clears the board."),
    Mode.FAIR: later("Fair: a guess that you are forced to make never loses."),
}


def sections(*, window: bool) -> dict[str, list[str]]:
    """Return the paragraphs under each heading."""
    mouse = [
        tr("Click to open. Right-click or Ctrl+click to flag. In flag mode a plain click flags."),
        tr("To chord, click a number, press both buttons on it, or use the middle button."),
    ]
    if window:
        mouse.append(
            tr(
                "On a large board, Ctrl+wheel or a pinch zooms. The wheel, a drag with the middle "
                "button or a finger, or the small map moves the view. On a touch screen, a long "
                "press flags."
            )
        )
    return {
        tr("Rules"): [
            tr(
                "Open every cell that is not a mine. A number counts the mines in the eight cells "
                "around it. Flags are your own notes: you can win without them."
            ),
            tr(
                "A chord opens all the unflagged cells around a number that has that many flags. "
                "If a flag is wrong, the chord opens a mine."
            ),
        ],
        tr("Modes"): list(map(str, MODE_DESCRIPTIONS.values())),
        tr("Mouse"): mouse,
        tr("Records"): [
            tr(
                "Hints, odds, undo and automatic flags mark a game as assisted. Assisted games, "
                "known boards and wins on the first click set no record."
            ),
            tr("3BV is the fewest left clicks that clear the board. Efficiency is 3BV per click."),
        ],
    }


def key_rows(settings: Settings | Mapping[str, object], *, window: bool) -> list[tuple[str, str]]:
    """Return each command's keys as they are really bound, with what it does."""
    return [
        (commas(keys), str(COMMANDS[name].does))
        for name, keys in key_map(_whole(settings)).items()
        if keys and (window or not COMMANDS[name].window_only)
    ]


def main_keys(settings: Settings | Mapping[str, object]) -> list[tuple[str, str]]:
    """Return the few keys that a newcomer needs, with a word on each."""
    return [
        (key_of(_whole(settings), name), str(each.brief))
        for name, each in COMMANDS.items()
        if each.brief
    ]


def _whole(settings: Settings | Mapping[str, object]) -> Settings:
    return settings if isinstance(settings, Settings) else Settings(keys=settings)


def advice_on_refusal(refusal: InputError) -> str:
    return sentences(sentence(refusal), tr("Change the board, or choose the fair mode."))
