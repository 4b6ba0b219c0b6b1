"""Draws the Play page."""

from functools import cached_property
from typing import TYPE_CHECKING

from demine.app.play import notes
from demine.app.play.session import Played
from demine.app.settings import CELL_SIZES
from demine.gui.pages.board_pane import BoardPane
from demine.gui.pages.pane import Frame
from demine.gui.pages.play.bar import Bar
from demine.gui.pages.play.controls_card import ControlsCard
from demine.gui.widgets.layout import row
from demine.language import tr

if TYPE_CHECKING:
    from demine.gui.pages.hint_card import HintView
    from demine.gui.pages.play.effects import Effects
    from demine.gui.pages.play.result_card import ResultCard
    from demine.gui.pages.play.solver_card import SolverCard
    from demine.gui.pages.play.strip import Strip


class PlayPane(BoardPane):
    def __init__(self, frame: Frame) -> None:
        self.page = page = frame.pages.play
        super().__init__(frame, page)
        self.counters = Bar(frame.pages, self.key_of)
        self.bar.setLayout(row(self.counters))
        self.controls = ControlsCard(page, self.key_of)
        self.panel.show_cards(self.controls)
        self._drawn: object = None
        self._notice = ""
        self._listen()
        self._apply_settings()
        self._refresh()
        self.show_notice(page.narrator.opening_words() or notes.first_advice(page))

    # These load on first use: the first paint needs none of them.
    @cached_property
    def hint(self) -> "HintView":
        from demine.gui.pages.hint_card import HintView

        return HintView(self.page, self.page.adviser, self.key_of)

    @cached_property
    def result(self) -> "ResultCard":
        from demine.gui.pages.play.result_card import ResultCard

        return ResultCard(self.page, self.key_of)

    @cached_property
    def solver(self) -> "SolverCard":
        from demine.gui.pages.play.solver_card import SolverCard

        return SolverCard(self.page)

    @cached_property
    def strip(self) -> "Strip":
        from demine.gui.pages.play.strip import Strip

        return Strip(self.page, self.key_of)

    @cached_property
    def _effects(self) -> "Effects":
        from demine.gui.pages.play.effects import Effects

        return Effects(self.page, self.board)

    def get_ready(self) -> None:
        """Load what the first paint could do without, before it would make a move stutter."""
        _ = self._effects
        self.panel.adopt(self.result)
        self.page.verdict.get_ready()

    def show_notice(self, text: str) -> None:
        if text != self._notice:
            self._notice = text
            self._show_cards()

    def _listen(self) -> None:
        page, session, ending = self.page, self.page.session, self.page.ending
        page.changed.connect(self._refresh)
        session.began.connect(self._began)
        session.moved.connect(self._moved)
        session.pause_changed.connect(self._pause_changed)
        page.adviser.changed.connect(self._advice_changed)
        page.adviser.said.connect(self.frame.say)
        ending.told.connect(self.frame.say)
        for signal in (ending.shown, ending.remarked, ending.answered):
            signal.connect(self._show_cards)
        self.board.zoomed.connect(self._remember_the_cell_size)
        self.settings.changed.connect(self._apply_settings)

    def _apply_settings(self) -> None:
        settings, board = self.settings.now, self.board
        self.gestures.mouse_long_press = settings.long_press
        board.pause_advice = tr("Click or press {key} to go on", key=self.key_of("open"))
        if (zoom := settings.cell_size or None) != board.usual_zoom:
            board.usual_zoom = board.camera.zoom = zoom
            self.arrange()
        if self.folded == settings.panel:
            self.folded = not settings.panel
            self.arrange()
        self._refresh()
        self._show_cards()

    def _remember_the_cell_size(self) -> None:
        size = int(self.board.camera.zoom or 0)
        if size in CELL_SIZES or self.board.camera.zoom is None:
            self.board.usual_zoom = size or None
            self.settings.change(cell_size=size)

    def _refresh(self) -> None:
        self.counters.refresh_counters()
        state = self.page.state()
        drawn = (state, self.page.session.game.rules, notes.on_the_game(self.page))
        if drawn != self._drawn:  # a click seldom changes these
            self._drawn = drawn
            self.counters.refresh(state)
            self.controls.refresh(state)

    def _advice_changed(self) -> None:
        if self.page.adviser.card:
            self._notice = ""  # which makes room for it
        self.controls.refresh(self.page.state())
        self._show_cards()

    def _show_cards(self) -> None:
        page, card = self.page, None if self.folded else self._card()
        if self.folded:
            self.notice.show_text("")
            self.panel.adopt(self.strip)
            self.panel.show_cards(*[self.strip] if self.strip.refresh(self._notice) else [])
        elif card is None:
            self.notice.show_text(self._notice or notes.result_in_brief(page))
            self.panel.show_cards(self.controls)
        else:
            self.notice.show_text(self._notice)
            self.panel.adopt(card)
            card.refresh()
            is_the_players_turn = not (page.ending.summary or page.autoplay.running)
            self.panel.show_cards(card, spare=self.controls if is_the_players_turn else None)

    def _card(self) -> "HintView | ResultCard | SolverCard | None":
        """Return the card that comes before the controls just now, if any."""
        if self.page.adviser.card:
            return self.hint
        if self.page.ending.asking:
            return self.result
        return self.solver if self.page.autoplay.running else None

    def _began(self) -> None:
        self._notice = self.page.narrator.opening_words()
        self._show_cards()
        self.frame.say(self.page.narrator.opening_speech())

    def _moved(self, played: Played) -> None:
        if not played.changed:
            return
        self._effects.show(played)
        if self._notice or not self.notice.isHidden() or self.folded:
            self._notice = ""
            self._show_cards()

    def _pause_changed(self) -> None:
        if not self.page.session.paused:
            self.show_notice("")
