"""Draws a section of the Puzzles page."""

from functools import partial

from demine.app.page import Offer
from demine.app.puzzles.cards import Cover, Task
from demine.app.puzzles.page import SECTIONS, SHOW_ME, SKIP, PuzzlePage
from demine.browser import nodes
from demine.browser.frame import Frame
from demine.browser.nodes import Child, Node, button, card, even_row, node, only, text
from demine.browser.pages.dock import dock
from demine.browser.pages.hint_card import hint_card
from demine.browser.pages.pane import Body, Pane
from demine.language import labelled, tr, tr_in


class PuzzlesPane(Pane):
    def __init__(self, frame: Frame, page: PuzzlePage) -> None:
        super().__init__(frame, page)
        self.page = page
        page.adviser.said.connect(frame.say)
        page.changed.connect(self._keep_the_progress)
        for signal in (page.posed, page.adviser.changed):
            signal.connect(partial(self.show_notice, ""))

    def draw(self) -> Body:
        page = self.page
        task, cover, hint = page.task, page.cover, hint_card(self, page.adviser)
        return Body(
            "study",
            panel=(None if hint else self._task_card(task),),
            front=hint,
            bar=self._bar(),
            under=cover and self._cover(cover),
            dock=self._dock(task) if page.shows_a_board and not hint else None,
            lead=self._score_card("" if cover else task.title),
            has_dock=True,
            is_blank=not page.shows_a_board,
        )

    def _bar(self) -> Node:
        page, turn_to = self.page, self.frame.pages.puzzles.turn_to
        brief = SECTIONS | {"mistakes": tr_in("section of Puzzles", "Mistakes")}
        wide, narrow = (
            nodes.segments(tr("Kind of puzzle"), labels, page.section, turn_to)
            for labels in (SECTIONS, brief)
        )
        # A window that is made wider loses its dock, and must still show what a click does.
        is_hidden = page.clicks.flag_mode and not self.frame.device.touch
        mode = button(
            tr("Flag mode"), page.toggle_flag_mode, icon="flag", wordless=True, pressed=True
        )
        beside = nodes.row(wide, nodes.SPACE, mode if is_hidden else None, self._mines())
        return node("puzzle-bar", children=(only("wide", beside), only("narrow", narrow)))

    def _mines(self) -> Child:
        mines = self.page.mines_left
        return None if mines is None else nodes.counter(tr("Mines left"), "flag", str(mines), "0")

    def _score_card(self, question: str) -> Node:
        """On a phone it also has the question and the mines, and keeps one height."""
        score = self.page.score
        return node(
            "score",
            label=score.label,
            figure=score.figure,
            badge=nodes.badge(score.badge),
            note=score.note,
            curve=[round(height, 3) for height in score.curve],
            picker=self._picker(),
            question=only("narrow", text(question, "heading")),
            mines=only("narrow", self._mines()),
        )

    def _picker(self) -> Child:
        if (options := self.page.options) is None:
            return None
        chosen = str(options.labels[options.chosen])
        choices = {
            str(label): partial(self.page.pick, value) for value, label in options.labels.items()
        }
        pick = partial(self.frame.choose_from, options.name, choices, chosen)
        return button(chosen, pick, name=labelled(options.name, chosen), opens=True)

    def _task_card(self, task: Task) -> Node:
        title = text(task.title, "heading")
        meter = None if task.progress is None else nodes.meter(task.progress, tr("Progress"))
        body = nodes.scroller(
            title if self.page.cover else only("wide", title),
            nodes.prose(task.lines),
            meter,
            text(task.note, "small"),
            gap=10,
        )
        # A phone has these in its dock, and so has a tablet.
        buttons = None if self.frame.device.touch else only("wide", even_row(*self._buttons(task)))
        return card(body, buttons, name=task.title, grows=True)

    def _buttons(self, task: Task) -> list[Node]:
        others = [self._offer(offer) for offer in task.others]
        return [*others, self._main(task.main)] if task.main else others

    def _offer(self, offer: Offer) -> Node:
        return self.command(offer.command, offer.label)

    def _main(self, offer: Offer) -> Node:
        return self.command(offer.command, offer.label, "main", key=self.frame.key_of("open"))

    def _dock(self, task: Task) -> Node:
        """With nothing left to tap on the board, the way on takes the switch's place."""
        page = self.page
        if task.main:
            return node("dock", children=(even_row(*self._buttons(task)),))
        aside = next((offer for offer in task.others if offer != SHOW_ME), None)
        icon = "skip" if aside == SKIP else "pause"
        return dock(
            aside and self.command(aside.command, aside.label, icon=icon, wordless=True),
            page.clicks.flag_mode,
            page.toggle_flag_mode,
            self.command("hint") if SHOW_ME in task.others else None,
        )

    def _cover(self, cover: Cover) -> Node:
        icon = "clock" if self.page.section == "rush" else "star"
        buttons = [self.command(cover.offer.command, cover.offer.label, "main", key="")]
        return node("cover", icon=icon, title=cover.title, words=cover.words, buttons=buttons)

    def _keep_the_progress(self) -> None:
        """Someone who only solves puzzles has something to lose too."""
        if self.page.solving and self.page.solving.is_done:
            self.frame.send("keep")
