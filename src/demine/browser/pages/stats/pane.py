"""Draws the Stats page."""

from functools import partial

from demine.app.files.questions import CANNOT_OPEN
from demine.app.stats import words
from demine.app.stats.page import SECTIONS, StatsPage
from demine.browser.frame import Frame
from demine.browser.nodes import SPACE, Child, Node, button, node, row, segments, select, text
from demine.browser.pages.pane import Body, Pane
from demine.browser.pages.stats.history import History
from demine.browser.pages.stats.overview import overview
from demine.browser.pages.stats.records import records_section
from demine.language import tr


class StatsPane(Pane):
    def __init__(self, frame: Frame, page: StatsPage) -> None:
        super().__init__(frame, page)
        self.page = page
        self._history = History(frame, page)
        page.changes.asked.connect(lambda question: frame.tell(*question))
        page.failed.connect(partial(frame.tell, str(CANNOT_OPEN)))

    @property
    def notice(self) -> str:
        return "" if self._shows_the_history else self._notice

    def draw(self) -> Body:
        return Body("sheet", self._cards(), bar=self._bar(), notice=self._notice_by_the_thumb())

    @property
    def _shows_the_history(self) -> bool:
        return self.page.section == "history" and self.page.is_empty is False

    def _cards(self) -> list[Child]:
        page = self.page
        if page.is_empty is None:
            return []
        if page.is_empty:
            return [self._empty_card()]
        if page.section == "history":
            return self._history.draw("" if self.frame.device.touch else self._notice)
        return overview(page) if page.section == "overview" else records_section(page)

    def _bar(self) -> Node:
        page = self.page
        lists = (page.boards, page.modes) if page.standings and page.section != "history" else ()
        kind = [select(options, self._show_kind, titled=False) for options in lists]
        sections = segments(tr("Statistics"), SECTIONS, page.section, self._turn_to)
        return node("stats-bar", children=(sections, *kind))

    def _notice_by_the_thumb(self) -> Child:
        """The card's own Undo may have been scrolled out of sight."""
        if not (self._notice and self._shows_the_history and self.frame.device.touch):
            return None
        undo = self.command("undo") if self.page.changes.can_undo else None
        dismiss = partial(self.show_notice, "")
        close = button(tr("Close"), dismiss, "flat", icon="cross", wordless=True)
        return row(text(self._notice), SPACE, undo, close, gap=4)

    def _empty_card(self) -> Node:
        run = self.frame.pages.run
        buttons = (
            button(tr("Play a game"), partial(run, "play"), "main"),
            button(tr("Import…"), partial(run, "import_files")),
        )
        return node("cover", title=words.NO_GAMES, words=words.HOW_TO_BEGIN, buttons=buttons)

    def _turn_to(self, section: str) -> None:
        self.show_notice("")
        self.page.show_section(section)

    def _show_kind(self, line: str) -> None:
        if int(line) < len(self.page.standings):  # they may have been read again since
            self.page.show_kind(int(line))
