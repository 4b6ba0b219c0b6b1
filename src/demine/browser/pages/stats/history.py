"""The section of Stats that lists every game, a page at a time.

With a mouse, the buttons below the list act on the chosen game, as in the window. A phone has no
room for them, so a tap opens a sheet with the game's figures and the same buttons.
"""

from functools import partial

from demine.app.ports import Callback
from demine.app.stats import tables, words
from demine.app.stats.offers import GameOffer, offers_for
from demine.app.stats.page import StatsPage
from demine.browser import nodes
from demine.browser.dialogs.stack import sheet
from demine.browser.frame import Frame
from demine.browser.nodes import SPACE, Act, Child, Node, button, node, row, text
from demine.browser.pages.stats.tables import meanings, row_act, table
from demine.language import number, tr

PAGE = 50  # games


class History:
    def __init__(self, frame: Frame, page: StatsPage) -> None:
        self.line = 0  # the chosen game, whose page is on show
        self._frame = frame
        self._page = page
        self._list = page.history
        page.history.counted.connect(lambda: self._choose(page.history.line_after(self.line)))
        page.actions["remove"] = lambda: page.remove_or_bring_back(self.line)

    def draw(self, notice: str) -> list[Child]:
        """`notice` goes above the buttons, so that they stay under the pointer."""
        games, changes = self._list, self._page.changes
        undo = button(tr("Undo"), changes.undo) if changes.can_undo else None
        filters = [
            nodes.select(options, partial(games.pick, name), titled=False)
            for name, options in games.options.items()
        ]
        has_buttons = games.total and not self._frame.device.touch
        card = node(
            "history",
            name=tr("History"),
            top=row(text(games.title, "heading"), SPACE, undo),
            filters=filters,
            list=self._table() if games.total else text(words.NO_MATCH, "quiet"),
            notice=notice,
            pager=self._pager(),
            buttons=self._buttons() if has_buttons else None,
        )
        return [card, meanings(column[:2] for column in tables.history_columns())]

    def _table(self) -> Node:
        games, columns = self._list, tables.history_columns()
        first, blank = self.line - self.line % PAGE, [""] * len(columns)
        # Rows that are on their way keep their places, and so the focus stays where it is.
        rows = [games.texts(line) or blank for line in range(first, min(first + PAGE, games.total))]
        shown = partial(
            table,
            tr("History"),
            columns,
            rows,
            sortable=list(tables.HISTORY_ORDERS),
            sortedBy=games.sorted_by,
            sort=Act("sort", games.sort_by),
            leaf=f"{first} {[options.chosen for options in games.options.values()]}",
        )
        if self._frame.device.touch:
            return shown(lambda at: self._open_the_sheet(first + at))
        return shown(
            lambda at: self._page.review(first + at),
            choose=row_act("choose", len(rows), lambda at: self._choose(first + at)),
            does=tr("Review"),
            tellsTheRest=True,
        ) | {"chosen": self.line - first}

    def _pager(self) -> Child:
        pages, at = -(-self._list.total // PAGE), self.line // PAGE + 1
        if pages < 2:
            return None

        def turn_to(page: int) -> None:
            self._choose((min(max(page, 1), pages) - 1) * PAGE)

        back, on = (
            button(label, partial(turn_to, to), icon=icon, wordless=True, is_on=1 <= to <= pages)
            for label, icon, to in (
                (tr("Previous page"), "back", at - 1),
                (tr("Next page"), "step", at + 1),
            )
        )
        name = tr("Page, from 1 to {most}", most=number(pages))
        turn = Act("page", turn_to)
        return node("pager", name=name, page=at, last=number(pages), act=turn, back=back, on=on)

    def _buttons(self) -> Node:
        offers = offers_for(self._page, self.line)
        remove, owner, *others = (
            self._button(offer, partial(offer.do, self.line), is_main=offer is offers.review)
            for offer in offers
        )
        return row(remove, owner, SPACE, *others, wraps=True)

    def _button(self, offer: GameOffer, do: Callback, *, is_main: bool) -> Child:
        made = button(offer.label, do, "main" if is_main else "", is_on=offer.is_on)
        return made if offer.is_shown else None

    def _open_the_sheet(self, line: int) -> None:
        self._choose(line)
        if self._list.entry(line):
            self._frame.dialogs.present(self._sheet)

    def _sheet(self) -> Node:
        dialogs, offers = self._frame.dialogs, offers_for(self._page, self.line)
        buttons = [
            self._button(
                offer, dialogs.closing(partial(offer.do, self.line)), is_main=offer is offers.review
            )
            for offer in offers
        ]
        named = zip(tables.history_columns(), self._list.texts(self.line) or (), strict=False)
        facts = nodes.facts([(column.name, value) for column, value in named if value])
        made = sheet(tr("This game"), node("game-facts", child=facts), buttons=buttons)
        return made | {"close": tr("Close")}

    def _choose(self, line: int) -> None:
        self.line = line
        self._list.entry(line)  # it is read now, and not only once it is drawn
