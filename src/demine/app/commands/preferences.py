"""What a page of preferences offers, beside the themes and the keys of the command table."""

from collections.abc import Callable, Mapping

from demine.app.settings import AS_THE_PRESET, SettingsKeeper, Skin, Theme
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
    "keys_at_pointer": later("Keys act on the cell under the pointer"),
    "animate": later("Animation"),
    "sound": later("Sound"),
    "end_dialog": later("Show the result, and ask whether to play again"),
}


def look_actions(settings: SettingsKeeper) -> dict[str, Callable[..., object]]:
    """Return what the commands do that only change a setting."""

    def choose_skin(skin: str) -> None:
        theme = settings.now.theme
        if skin == Theme.CONTRAST:
            settings.change(theme=Theme.CONTRAST)
        else:
            settings.change(
                skin=Skin(skin), theme=Theme.SYSTEM if theme is Theme.CONTRAST else theme
            )

    def switch(name: str) -> Callable[[], None]:
        return lambda: settings.change(**{name: not getattr(settings.now, name)})

    return {
        "theme": lambda theme: settings.change(theme=Theme(theme)),
        "skin": choose_skin,
    } | {name: switch(name) for name in ("animate", "sound", "panel")}
