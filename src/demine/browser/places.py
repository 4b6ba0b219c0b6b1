"""Where a link, a reload or the back button leads."""

from datetime import date

from demine.app.pages import TABS
from demine.app.play.choice.chooser import waiting_game_note
from demine.app.play.sources import GivenBoard
from demine.browser import links
from demine.browser.frame import Frame
from demine.core.errors import InputError
from demine.core.position import Position
from demine.dealer.daily import check_it_has_come
from demine.language import sentence, sentences, tr


def follow(frame: Frame, fragment: str) -> None:
    """Open what a link holds, or else turn to the page that it names."""
    pages = frame.pages
    if not links.holds_something(fragment):
        pages.turn_to(fragment if fragment in TABS else "play")
        return
    try:
        match links.read(fragment):
            case date() as day:
                check_it_has_come(day, pages.diary.today)
                pages.play_the_daily(day)
            case Position() as position:
                _study(frame, position, has_a_total=not links.lacks_a_total(fragment))
            case grid, start:
                _play(frame, GivenBoard(grid, start))
    except InputError as error:
        frame.tell(tr("Could not open that link"), sentence(error))


def go_back_to(frame: Frame, place: str, now: str) -> None:
    """A place is a page, or something within one, such as "study/review"."""
    pages, tab = frame.pages, place.partition("/")[0]
    if tab != pages.tab:
        pages.turn_to(tab if tab in TABS else "play")
    elif place == "study/position":
        pages.play.run("position")
    elif place != now:
        pages.current.run("close")
        if place == tab:  # closing a position may have led to its review
            pages.current.run("close")


def _play(frame: Frame, board: GivenBoard) -> None:
    play = frame.pages.play
    play.chooser.go_to(board)
    if play.session.source is board:  # else it was too large
        waits = waiting_game_note() if play.chooser.has_another_game else ""
        what = tr("This is a shared board, so it sets no record.")
        play.voice.noticed.emit(sentences(what, play.narrator.opening_words(), waits))


def _study(frame: Frame, position: Position, *, has_a_total: bool) -> None:
    from demine.app.study.position.sketch import Sketch, Total  # the start needs none of it

    frame.pages.study(Sketch(position, Total.GIVEN if has_a_total else Total.UNKNOWN))
