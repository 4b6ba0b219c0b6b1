"""Where a link, a reload or the back button leads."""

from datetime import date

from demine.app.pages import TABS
from demine.app.play.sources import GivenBoard
from demine.browser import links
from demine.browser.frame import Frame
from demine.core.errors import InputError
from demine.core.position import Position
from demine.language import sentence, tr


def follow(frame: Frame, fragment: str) -> None:
    """Open what a link holds, or else turn to the page that it names."""
    pages = frame.pages
    if not links.holds_something(fragment):
        pages.turn_to(fragment if fragment in TABS else "play")
        return
    try:
        match links.read(fragment):
            case date() as day:
                pages.play_the_daily(day)
            case Position() as position:
                pages.study(position)
            case grid, start:
                pages.play.chooser.go_to(GivenBoard(grid, start))
    except InputError as error:
        frame.tell(tr("Could not open that link"), sentence(error))


def go_back_to(frame: Frame, place: str, now: str) -> None:
    """A place is a page, or something within one, such as "study/review"."""
    pages, tab = frame.pages, place.partition("/")[0]
    if tab != pages.tab:
        pages.turn_to(tab if tab in TABS else "play")
    elif place == "study/position":
        pages.run("position")
    elif place != now:
        pages.current.run("close")
