"""A theme's colours for the page, with a skin's colours and drawings for the board."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from demine.app.settings import Settings, Skin, Theme
from demine.app.skins import read_data

Shape = Mapping[str, Any]


class Look:
    """Each colour is "#RRGGBB". There is one object for each look, so it can be a cache's key."""

    # The page
    page: str
    card: str
    hairline: str
    track: str  # behind a row of choices, or a bar
    text: str
    quiet: str
    accent: str
    on_accent: str
    wash: str
    safe: str
    danger: str
    proof: Sequence[str]  # the outlines of a proof's numbers, in the order of their use
    # The board
    frame: str
    open: str
    grid: str
    covered: str
    edge: str
    on_covered: str
    revealed: str  # a cell that the end of the game uncovered
    mine: str
    flag: str
    proven_safe: str
    safe_edge: str
    proven_mine: str
    mine_edge: str
    digits: Sequence[str]  # 1 to 8
    zero: str
    ring: str  # round a guess
    cursor: str
    risks: Sequence[str]  # from the lowest to the highest, evenly spaced
    on_risk: str
    tints: Sequence[str]  # the cells that each of `proof` governs

    def __init__(self, theme: Theme, skin: str) -> None:
        self.theme = theme
        self.dark = theme is not Theme.LIGHT
        data = read_data(skin)
        base = read_data(data["extends"]) if "extends" in data else data
        self.corner: int = (base | data)["corner"]  # the radius of the board's frame, in pixels
        self.drawings: Mapping[str, Sequence[Shape]] = base["drawings"] | data["drawings"]
        vars(self).update(read_data("themes")[theme] | (data.get("any") or data[theme]))
        self.faded = mixed(self.quiet, self.card, 0.4)  # the words on a control that is off
        # A skin with a board of its own colour needs its own outlines there.
        self.outlines: Sequence[str] = vars(self).get("outlines", self.proof)

    def digit(self, number: int) -> str:
        return self.digits[number - 1] if 0 < number <= len(self.digits) else self.zero

    def risk(self, percent: int) -> str:
        """Return the colour of a cell with this chance of a mine. `on_risk` reads on each."""
        step, part = divmod(percent * (len(self.risks) - 1), 100)
        return mixed(self.risks[step], self.risks[step + bool(part)], part / 100)


def look_of(settings: Settings, *, system_is_dark: bool) -> Look:
    theme = settings.theme
    if theme is Theme.SYSTEM:
        theme = Theme.DARK if system_is_dark else Theme.LIGHT
    return look(theme, settings.skin)


@cache
def look(theme: Theme, skin: Skin) -> Look:
    """High contrast is a theme and a skin at once, whichever skin is chosen."""
    return Look(Theme(theme), Theme.CONTRAST if theme == Theme.CONTRAST else skin)


def mixed(colour: str, other: str, share: float) -> str:
    """Blend a share of another colour in.

    >>> mixed("#000000", "#FF8000", 0.5)
    '#804000'
    """
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()
