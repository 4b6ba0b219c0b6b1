"""A position that can be edited, with its odds, its hints and its chance to win."""

from collections.abc import Callable
from functools import partial

from demine.app.board.adviser import AdvisedPage, Adviser
from demine.app.board.marks import VIOLET, Group
from demine.app.board.scene import Scene
from demine.app.commands.keys import key_of
from demine.app.play.choice.levels import size_name
from demine.app.play.page import PlayPage
from demine.app.ports import Lane
from demine.app.signals import Signal
from demine.app.study.position.analysis import Analysis
from demine.app.study.position.draft import Draft
from demine.app.study.position.findings import Findings
from demine.app.study.position.outlook import Outlook, outlook_of
from demine.app.study.position.pen import BACKSPACE, TYPED, Pen
from demine.app.study.position.playing_out import game_from
from demine.app.study.position.reading import Reading, reading_of
from demine.app.study.position.sketch import Sketch, Total
from demine.core.cells import HIDDEN
from demine.core.errors import InputError
from demine.core.position import Position
from demine.core.rules import BoardSpec
from demine.formats.boards.analysis import link_to
from demine.language import later, later_in, sentence, sentences, tr

MODES = {"analyse": later_in("a position", "Analyse"), "edit": later_in("a position", "Edit")}
_MOVES = {
    later("Move all up"): (-1, 0),
    later("Move all down"): (1, 0),
    later("Move all left"): (0, -1),
    later("Move all right"): (0, 1),
}


class PositionPage(AdvisedPage):
    letters = "".join(TYPED) + BACKSPACE

    def __init__(self, play: PlayPage, sketch: Sketch) -> None:
        super().__init__(play.services, Scene())
        self.changed: Signal[[]] = Signal()  # anything that the panel or the bar shows
        self.started: Signal[[]] = Signal()  # on another position
        self.copied: Signal[[str]] = Signal()  # for the clipboard
        self.draft = Draft(sketch)
        self.pointing = self.pen = Pen(self.draft, self.scene, self.voice)
        self.analysis = Analysis(self)
        self.adviser = Adviser(self, self._whole_position)
        self.outlook = Outlook("")
        self.reading: Reading | None = None
        self.ringed = 0  # the rank of that guess
        self.compares = False  # the screenshot lies over the board
        self.is_within_a_review = False  # to which closing it goes back
        self._said = ""
        self._chooser = play.chooser
        self._dealing = self.services.task(Lane.CHORES)
        self.tasks.add(self._dealing)
        self.actions |= {
            "open": self.pen.use,
            "flag": self.pen.flag_by_key,
            "remove": lambda: self.pen.cover() if self._may_edit() else None,
            "hint": self._hint,
            "status": self._tell_status,
            "edit": lambda: self.use_mode("analyse" if self.pen.edits else "edit"),
            "undo": self._undo,
            "redo": self._redo,
            "copy_code": self.copy_text,
        }
        self.draft.changed.connect(self._follow)
        self.analysis.changed.connect(self._refresh)
        self.analysis.found.connect(self._tell_of_a_fault)
        self.analysis.playing_out.changed.connect(self._tell_the_chances)
        self.adviser.changed.connect(self._refresh)
        self._follow()

    @property
    def mode(self) -> str:
        return "edit" if self.pen.edits else "analyse"

    @property
    def title(self) -> str:
        position = self.draft.now.position
        if self.draft.now.total is Total.UNKNOWN:
            return size_name(position.rows, position.columns)
        return BoardSpec(position.rows, position.columns, position.mines).title

    @property
    def odds_note(self) -> str:
        """On an untouched board it would gainsay the safe first click."""
        findings = self.analysis.findings
        return "" if findings and findings.is_untouched else self.adviser.odds_note

    def start(self, *, editing: bool) -> None:
        self.pen.edits = editing
        self.compares = False
        self.adviser.show_odds(True)
        self.started.emit()
        self._tell_status()

    def enter(self) -> None:
        self.analysis.playing_out.wait(self.analysis.is_stopped)

    def rest(self) -> None:
        self._dealing.cancel()
        self.analysis.playing_out.wait(True)

    def close(self) -> None:
        self.analysis.playing_out.clear()
        super().close()

    def escape(self) -> None:
        if self.tasks.running or self.adviser.card:
            super().escape()
        elif self.compares:
            self.compare()
        elif self.analysis.playing_out.is_running:
            self.analysis.stop(True)

    def type(self, letter: str) -> None:
        if self._may_edit():
            self.pen.type(letter)

    def use_mode(self, mode: str) -> None:
        self.pen.edits = mode == "edit"
        self.adviser.dismiss()
        self.changed.emit()
        self.voice.spoken.emit(sentence(MODES[mode]))

    def use_tool(self, tool: int) -> None:
        self.pen.tool = tool
        self.changed.emit()

    def compare(self) -> None:
        self.compares = not self.compares
        self.changed.emit()

    def ring(self, rank: int) -> None:
        self.ringed = rank
        self._refresh()
        self.scene.move_cursor(self.outlook.guesses[rank].cell)
        self.voice.spoken.emit(self.outlook.guesses[rank].spoken)

    def set_total(self, mines: int) -> None:
        self._try(lambda sketch: sketch.with_total(mines))

    def set_size(self, rows: int, columns: int) -> None:
        def resized(sketch: Sketch) -> Sketch:
            self.services.size_limit.check_typed(rows, columns)
            return sketch.reframed(rows, columns)

        self._try(resized)

    def settle_the_doubt(self, value: int) -> None:
        """Say what the cell that the panel asks about shows."""
        if self.reading and self.reading.doubt:
            self.pen.set(self.reading.doubt.cell, value)
        if self.reading and self.reading.doubt:
            self.scene.move_cursor(self.reading.doubt.cell)
            self.voice.spoken.emit(self.reading.doubt.question)

    def accept_the_reading(self) -> None:
        self._try(Sketch.without_doubts)

    def changes_to_all(self) -> dict[str, Callable[[], None]]:
        """Return a menu of what can be done to every cell at once."""
        rows, columns = self.scene.rows, self.scene.columns
        changes: dict[str, Callable[[Sketch], Sketch]] = {
            tr("Cover all"): partial(Sketch.filled, value=HIDDEN),
            tr("Make all blank"): partial(Sketch.filled, value=0),
        }
        for label, (down, across) in _MOVES.items():
            changes[str(label)] = partial(
                Sketch.reframed, rows=rows, columns=columns, down=down, across=across
            )
        return {label: partial(self._try, change) for label, change in changes.items()}

    def copy_text(self) -> None:
        self.copied.emit(self.draft.now.text)
        self.voice.noticed.emit(tr("Copied the position as text."))

    def copy_link(self) -> None:
        if position := self._position_or_ask():
            try:
                self.copied.emit(link_to(position))
            except InputError as error:
                self.voice.complain(error)
            else:
                self.voice.noticed.emit(tr("Copied a link that JSMinesweeper and demine open."))

    def play_out(self) -> None:
        if position := self._position_or_ask():
            self._dealing.start(
                lambda job: game_from(position),
                self._chooser.go_to,
                self.voice.complain,
                tr("Dealing a layout that fits…"),
            )

    def _may_edit(self) -> bool:
        if not self.pen.edits:
            key = key_of(self.services.settings.now, "edit")
            self.voice.noticed.emit(tr("To change the cells, switch to Edit with {key}.", key=key))
        return self.pen.edits

    def _try(self, change: Callable[[Sketch], Sketch]) -> None:
        try:
            changed = change(self.draft.now)
            self.services.size_limit.check(changed.position)
            self.draft.change(changed)
        except InputError as error:
            self.voice.complain(error)
            self.changed.emit()  # the field that was typed in shows the true value again

    def _undo(self) -> None:
        if self.draft.can_undo:
            self.draft.undo()
            self.voice.spoken.emit(tr("Undone."))
        else:
            self.voice.noticed.emit(tr("There is no change to undo."))

    def _redo(self) -> None:
        if self.draft.can_redo:
            self.draft.redo()
            self.voice.spoken.emit(tr("Redone."))
        else:
            self.voice.noticed.emit(tr("There is no change to redo."))

    def _whole_position(self) -> Position | None:
        sketch = self.draft.now
        return None if sketch.total is Total.UNKNOWN else sketch.position

    def _position_or_ask(self) -> Position | None:
        if (position := self._whole_position()) is None:
            self.voice.noticed.emit(tr("First say how many mines there are."))
        return position

    def _hint(self) -> None:
        if self._position_or_ask():
            self.adviser.ask()

    def _tell_status(self) -> None:
        read = self.reading.text if self.reading else ""
        self.voice.spoken.emit(
            sentences(sentence(self.title), read, self.outlook.in_words, self.odds_note)
        )

    def _tell_of_a_fault(self) -> None:
        """A listener hears when the position becomes impossible, and when that is mended."""
        findings = self.analysis.findings
        said, self._said = self._said, self.outlook.in_words if findings and findings.fault else ""
        if self._said != said:
            self.voice.spoken.emit(self._said or tr("The numbers fit together."))

    def _tell_the_chances(self) -> None:
        """Only once they are final, and not over a hint or someone's typing."""
        playing_out = self.analysis.playing_out
        is_final = self.outlook.chance and not (playing_out.has_more or playing_out.waits)
        if is_final and not (self.pen.edits or self.adviser.card):
            self.voice.spoken.emit(self.outlook.chance_in_words)

    def _follow(self) -> None:
        scene, position = self.scene, self.draft.now.position
        self.ringed, self.compares = 0, False
        if (scene.rows, scene.columns) == (position.rows, position.columns):
            scene.show(position.cells)
        else:
            scene.replace(position.rows, position.columns, position.cells)
        self.analysis.follow(self.draft.now)
        self.adviser.board_changed()

    def _refresh(self) -> None:
        sketch, findings = self.draft.now, self.analysis.findings
        self.outlook = outlook_of(sketch, self.analysis, self.ringed)
        self.reading = reading_of(sketch, findings)
        if not self.adviser.is_walking:
            self._mark(findings or Findings())
        self.changed.emit()

    def _mark(self, findings: Findings) -> None:
        """What a hint has proved stays marked too, until the next change."""
        guesses = self.outlook.guesses[self.ringed : self.ringed + 1]
        wrong_flags = Group(VIOLET, cells=findings.wrong_flags, filled=False)
        marks = self.scene.marks._replace(
            groups=[wrong_flags] if wrong_flags.cells else (),
            ringed=tuple(guess.cell for guess in guesses),
            at_fault=findings.at_fault,
            doubtful=tuple(sorted(self.draft.now.doubts)),
        )
        if marks != self.scene.marks:
            self.scene.mark(marks)
