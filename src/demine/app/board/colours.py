"""The colours of each theme, for every front end."""

from typing import NamedTuple

from demine.app.board import symbols
from demine.app.settings import Theme
from demine.core.cells import EXPLODED, FLAG, HIDDEN, QUESTION


class Colours(NamedTuple):
    dark: bool
    window: str
    text: str
    muted: str  # secondary text
    control: str
    accent: str
    gap: str  # between the cells
    open: str
    hidden: str
    on_hidden: str
    revealed: str  # a cell that the end of the game uncovered
    digits: tuple[str, ...]  # 1 to 8, each at least 4.5:1 on `open`
    flag: str = "#E5252D"
    danger: str = "#C8202A"
    safe: str = "#147A45"
    evidence: str = "#F2A900"


COLOURS = {
    Theme.LIGHT: Colours(
        dark=False,
        window="#EEF1F6",
        text="#1B2029",
        muted="#525B69",
        control="#FFFFFF",
        accent="#1456C8",
        gap="#D9DFE9",
        open="#FFFFFF",
        hidden="#6F86A6",
        on_hidden="#FFFFFF",
        revealed="#F2F4F8",
        digits=(
            "#1456C8", "#1B6E3C", "#B93A0B", "#5B2DA8", "#8A1C4A", "#00666E", "#22262B", "#5A616B",
        ),
    ),
    Theme.DARK: Colours(
        dark=True,
        window="#20252E",
        text="#ECEFF4",
        muted="#A8B0BD",
        control="#2F3643",
        accent="#7DB4FF",
        gap="#2A303B",
        open="#171B22",
        hidden="#5A6C88",
        on_hidden="#FFFFFF",
        revealed="#20252E",
        digits=(
            "#7DB4FF", "#6FD69A", "#FF9466", "#C3A2FF", "#FF8FB8", "#56D4DC", "#ECEFF4", "#A8B0BD",
        ),
        flag="#FF4B4B",
    ),
    Theme.CONTRAST: Colours(
        dark=True,
        window="#000000",
        text="#FFFFFF",
        muted="#FFFFFF",
        control="#262626",
        accent="#FFFF00",
        gap="#595959",
        open="#000000",
        hidden="#E6E6E6",
        on_hidden="#000000",
        revealed="#000000",
        digits=(
            "#66E0FF", "#66FF66", "#FFB366", "#E0B3FF", "#FFB3D9", "#FFFF00", "#FFFFFF", "#D9D9D9",
        ),
        flag="#C00000",
        danger="#C00000",
        safe="#005A28",
        evidence="#FF9900",
    ),
}  # fmt: skip


def ground(symbol: int, colours: Colours) -> str:
    """Return the colour of a cell, under whatever it shows."""
    if symbol < HIDDEN:
        return colours.open
    if symbol in (HIDDEN, FLAG, QUESTION, symbols.FLAGGED_MINE):
        return colours.hidden
    if symbol == EXPLODED:
        return colours.danger
    if symbol == symbols.PRESSED:
        return colours.control if colours.dark else colours.gap
    if symbol == symbols.MARKED_SAFE:
        return colours.safe
    return risk_colour(symbol - symbols.ODDS) if symbol >= symbols.ODDS else colours.revealed


def risk_colour(percent: int) -> str:
    """Return a tile colour for a chance of a mine. White text reads on each."""
    if percent in (0, 100):
        return "#A3141E" if percent else "#147A45"
    share = min(percent / 30, 2)  # blue, through violet at 30%, to crimson
    ramp = ((0x2B, 0x72, 0xB0), (0x7A, 0x4F, 0xA8), (0xB8, 0x36, 0x55))
    low, high, share = (*ramp[:2], share) if share < 1 else (*ramp[1:], share - 1)
    channels = (round(a + (b - a) * share) for a, b in zip(low, high, strict=True))
    return "#" + "".join(f"{channel:02X}" for channel in channels)
