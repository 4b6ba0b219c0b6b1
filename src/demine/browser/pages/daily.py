"""Draws the Daily page."""

from functools import partial

from demine.app.daily import words
from demine.app.daily.month import last_week
from demine.app.daily.page import DailyPage
from demine.browser import links
from demine.browser.dialogs.stack import sheet
from demine.browser.frame import Frame
from demine.browser.nodes import Child, Node, badge, button, card, even_row, only, row, text
from demine.browser.pages.calendar import Calendar
from demine.browser.pages.game import GamePane
from demine.browser.pages.pane import Body
from demine.language import tr
from demine.language.calendar import short_day


class DailyPane(GamePane):
    afresh = "retry"

    def __init__(self, frame: Frame, page: DailyPage) -> None:
        super().__init__(frame, page)
        self.page = page
        self._calendar = Calendar(page, frame.dialogs.close)
        page.shared.connect(self._share)
        page.actions["copy_link"] = lambda: self.offer_a_link(
            links.to_day(page.day), tr("Copied a link to this board.")
        )

    @property
    def address(self) -> str:
        page = self.page
        return super().address if page.day == page.diary.today else links.to_day(page.day)

    @property
    def notice(self) -> str:
        return "" if self.game_notice.only_says_where_to_start else self.game_notice.text

    def draw(self) -> Body:
        page, front = self.page, self.card_in_front()
        is_live, day = page.session.attempt.is_live, short_day(page.day)
        label = tr("Today") if page.day == page.diary.today else day
        picker = button(label, self._pick_a_day, name=tr("Day: {day}", day=label), opens=True)
        calendar = card(*self._calendar.draw(), name=tr("Calendar"), grows=True)
        counters = self.counters_card() if is_live else None
        spare = only("wide", self._day_card()) if is_live else None
        return Body(
            "game",
            panel=(None, spare) if front else (counters, self._day_card(), calendar),
            front=front,
            bar=self.bar(picker) if page.is_dealt else None,
            dock=None if front else self.dock(flag_mode=page.controls.flag_mode),
            has_dock=True,
            is_blank=not page.is_dealt,
        )

    def _day_card(self) -> Node:
        page = self.page
        title = words.title(page.day, page.diary.today)
        is_live, buttons = page.session.attempt.is_live, even_row(*map(self._offer, page.suggested))
        return card(
            text(title, "title" if page.day == page.diary.today else "heading"),
            None if is_live else text(page.words),
            row(badge(words.level(page.day)), badge(words.streak(page.diary.streak)), gap=6),
            only("wide", buttons) if is_live else buttons,  # a phone has those in its dock
            name=title,
            gap=8,
        )

    def _offer(self, command: str) -> Child:
        match command:
            case "share":
                return self.command(command, tr("Share"), "main")
            case "retry":
                return self.command(command, tr("Try again"), "main", key="")
            case "review":
                return self.command(command, tr("Review"))
            case "flag_mode":
                return self.command(command, pressed=self.page.controls.flag_mode)
        return self.command(command)

    def _pick_a_day(self) -> None:
        page, days = self.page, last_week(self.page.diary)
        choices = {label: partial(page.go_to, day) for day, label in days.items()}
        more = {tr("Calendar…"): self._open_the_calendar}
        self.frame.choose_from(tr("Day"), {**choices, **more}, days.get(page.day))

    def _open_the_calendar(self) -> None:
        dialogs = self.frame.dialogs
        close = [button(tr("Close"), dialogs.close)]
        dialogs.present(lambda: sheet(tr("Calendar"), *self._calendar.draw(), buttons=close))

    def _share(self, result: str) -> None:
        link = f"{self.frame.device.site}#{links.to_day(self.page.day)}"
        self.frame.copy(f"{result}\n{link}", share=True)
