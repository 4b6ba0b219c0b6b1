"""The four sections of the Puzzles page, and the ways from one to another."""

from collections.abc import Callable
from functools import partial

from demine.app.ports import Callback
from demine.app.puzzles.lessons import LessonsPage
from demine.app.puzzles.mistakes import MistakesPage
from demine.app.puzzles.page import SECTIONS, PuzzlePage
from demine.app.puzzles.rated import ANY_PATTERN, RatedPage
from demine.app.puzzles.rush import RushPage
from demine.app.services import Services
from demine.coach.patterns import PATTERNS


class Sections:
    def __init__(
        self,
        services: Services,
        show: Callable[[PuzzlePage], None],
        play: Callback,
        ticked: Callback,
    ) -> None:
        """`play` turns to the Play page."""
        self.lessons, self.rated = LessonsPage(services), RatedPage(services)
        self.rush, self.mistakes = RushPage(services), MistakesPage(services)
        pages = (self.lessons, self.rated, self.rush, self.mistakes)
        self._pages = {page.section: page for page in pages}
        self._settings = services.settings
        self._show = show
        self.rush.changed.connect(ticked)
        for page in pages:
            page.actions |= {"rated": partial(self.practise, "rated"), "play": play}

    def first(self) -> PuzzlePage:
        """Return the section that the player was in last."""
        return self._pages.get(self._settings.now.puzzles, self.lessons)

    def turn_to(self, section: str) -> None:
        self._settings.change(puzzles=section)
        self._show(self._pages[section])

    def practise(self, subject: str) -> None:
        """Go to a section, to the puzzles of a pattern, or to any other lesson."""
        if subject in PATTERNS or subject == "rated":
            self.turn_to("rated")
            self.rated.pick(subject if subject in PATTERNS else ANY_PATTERN)
        elif subject in SECTIONS:
            self.turn_to(subject)
        else:
            self.turn_to("lessons")
            self.lessons.pick(subject)
