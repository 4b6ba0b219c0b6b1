"""The lessons: a guided game, and then each pattern, first shown and then asked for."""

from enum import Enum, auto

from demine.app.board import speech
from demine.app.board.advice.hints import explanation
from demine.app.board.advice.walk import Walk
from demine.app.board.advice.words import line
from demine.app.commands.keys import key_of
from demine.app.page import Offer, Options
from demine.app.ports import Lane
from demine.app.puzzles import walks
from demine.app.puzzles.cards import Score, Task
from demine.app.puzzles.first_game import FirstGame
from demine.app.puzzles.page import SHOW_ME, PuzzlePage
from demine.app.puzzles.solving import Guessing, Solving
from demine.app.services import Services
from demine.coach.hints import hint
from demine.coach.puzzles import lessons
from demine.coach.puzzles.lessons import FIRST_GAME, GUESSING, LESSONS
from demine.core.cells import FLAG
from demine.core.moves import Action
from demine.core.position import Position
from demine.core.randomness import fresh_seed
from demine.language import number, sentence, sentences, tr

_TICK = "\N{CHECK MARK}"


class Stage(Enum):
    WAITING = auto()  # for the history to say which lesson is next
    GUIDED = auto()
    SHOWN = auto()
    ASKED = auto()


class LessonsPage(PuzzlePage):
    section = "lessons"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.lesson: str = FIRST_GAME
        self.stage = Stage.WAITING
        self.passed: set[str] = set()
        self.first_game = FirstGame()
        self._reading = services.chore()
        self._making = services.task(Lane.CHORES)
        self.tasks.add(self._making)
        self.adviser.finished.connect(self._ask_after_the_example)

    @property
    def score(self) -> Score:
        done = len(self.passed.intersection(LESSONS))
        figure = tr("{done} of {all}", done=number(done), all=number(len(LESSONS)))
        return Score(tr("Lessons passed"), figure)

    @property
    def options(self) -> Options:
        def label(place: int, lesson: str) -> str:
            name = tr("{number}. {lesson}", number=place, lesson=lessons.title(lesson))
            return f"{name}  {_TICK}" if lesson in self.passed else name

        labels = {lesson: label(place, lesson) for place, lesson in enumerate(LESSONS, 1)}
        return Options(tr("Lesson"), labels, self.lesson)

    @property
    def task(self) -> Task:
        if self.stage is Stage.GUIDED:
            return self._guided_task()
        if self.stage is Stage.SHOWN:
            main, ask = Offer(tr("Show me how"), "hint"), Offer(tr("My turn"), "new")
            return Task(lessons.title(self.lesson), [line(lessons.text(self.lesson))], main, [ask])
        task, solving = super().task, self.solving
        if solving is None:
            return task
        if solving.is_done and solving.is_clean:
            return task._replace(main=self._way_on())
        if solving.is_done:
            return Task(tr("Not passed yet"), task.lines, Offer(tr("Try another"), "new"))
        if self.lesson == GUESSING:
            return Task(tr("Your turn"), [line(self._how_to_guess())], others=[SHOW_ME])
        words = tr("Click each cell that is certainly safe, and flag each certain mine.")
        words = self.how_to_answer(words)
        return task._replace(title=tr("Your turn"), lines=[line(words)], others=[SHOW_ME])

    @property
    def mines_left(self) -> int | None:
        if self.stage is Stage.SHOWN:
            example = lessons.example(self.lesson)
            return example.mines - example.cells.count(FLAG)
        return self.first_game.game.mines_left if self.stage is Stage.GUIDED else super().mines_left

    def afterword(self) -> str:
        if self.solving and not self.solving.is_clean:
            return tr("Solve one without a slip or a hint, and this lesson is passed.")
        if self._following() is None:
            return tr("You have passed every lesson. The rated puzzles go on from here.")
        return tr("You have passed this lesson.")

    def enter(self) -> None:
        store = self.services.store
        self._reading.start(
            lambda job: store.practice.lessons(), self._take, lambda _: self._take(set())
        )

    def close(self) -> None:
        self._reading.cancel()
        super().close()

    def pick(self, option: str) -> None:
        self._making.cancel()
        self.lesson, self.solving, self.clicks.flag_mode = option, None, False
        if option == FIRST_GAME:
            self.stage, self.first_game = Stage.GUIDED, FirstGame()
            board = self.first_game.game.board
            self.show_board(board.rows, board.columns, board.cells, self.first_game.start)
            self._guide()
        else:
            self.stage, example = Stage.SHOWN, lessons.example(option)
            self.show_board(example.rows, example.columns, bytearray(example.cells))
            self.changed.emit()
            settings = self.services.settings
            how = tr("{key} shows it on the board, step by step.", key=key_of(settings.now, "hint"))
            how = how if settings.has_keyboard else ""
            self.voice.spoken.emit(
                sentences(sentence(lessons.title(option)), lessons.text(option), how)
            )
        self.posed.emit()

    def next(self) -> None:
        solving = self.solving
        if self.stage is Stage.GUIDED or (solving and solving.is_done and solving.is_clean):
            self.pick(self._following() or FIRST_GAME)
        elif self.stage is not Stage.WAITING:
            self._ask()

    def act(self, action: Action, cell: int) -> None:
        if self.stage is Stage.GUIDED:
            self._play(action, cell)
        elif self.stage is Stage.SHOWN:
            self.voice.noticed.emit(tr("This board is the example. Your turn comes after it."))
        elif isinstance(solving := self.solving, Guessing):
            self._guess(solving, action, cell)
        else:
            super().act(action, cell)

    def show_me(self) -> None:
        if self.stage is Stage.SHOWN:
            example = lessons.example(self.lesson)
            self.adviser.follow(lambda job: _walk_through(example))
        elif self.stage is Stage.GUIDED and not self.first_game.is_won:
            self._guide()
        elif isinstance(solving := self.solving, Guessing) and not solving.is_done:
            solving.is_clean, solving.left = False, []
            self.adviser.follow(lambda job: walks.best_guess(solving.given))
            self.changed.emit()
        else:
            super().show_me()

    def judged(self, *, solved: bool) -> None:
        if solved:
            lesson, now = str(self.lesson), self.services.clock.now()
            self.passed.add(lesson)
            self.services.saver.save(
                f"lesson {lesson}", lambda store: store.practice.save_lesson(lesson, now)
            )

    def _take(self, passed: set[str]) -> None:
        self.passed |= passed
        if self.stage is Stage.WAITING:
            self.pick(next((each for each in LESSONS if each not in self.passed), FIRST_GAME))
        self.changed.emit()

    def _following(self) -> str | None:
        """Return the lesson after this one or, after the last, the first that is not passed."""
        after = LESSONS[LESSONS.index(self.lesson) + 1 :]
        return next(iter([*after, *(each for each in LESSONS if each not in self.passed)]), None)

    def _way_on(self) -> Offer:
        if self._following() is None:
            return Offer(tr("Rated puzzles"), "rated")
        return Offer(tr("Next lesson"), "new")

    def _guided_task(self) -> Task:
        guide = self.first_game
        if guide.is_won:
            words = tr(
                "That is the whole game. The next lessons teach the patterns that make it quick."
            )
            return Task(
                tr("You won!"),
                [line(words)],
                self._way_on(),
                [Offer(tr("Play a game"), "play")],
                1.0,
            )
        note = tr("Step {step} of {steps}", step=guide.step + 1, steps=guide.steps)
        lines = guide.lines(self._advice())
        return Task(guide.title, lines, progress=guide.step / guide.steps, note=note)

    def _advice(self) -> str:
        return self.first_game.advice(self.services.settings, flag_mode=self.clicks.flag_mode)

    def _how_to_guess(self) -> str:
        if self.clicks.flag_mode:
            return tr("Switch back from “Flag” to “Open” first.")
        if self.services.settings.has_keyboard:
            return tr("Nothing is certain here. Click the cell with the lowest risk.")
        return tr("Nothing is certain here. Tap the cell with the lowest risk.")

    def _guide(self) -> None:
        guide = self.first_game
        self.scene.mark(guide.marks)
        self.scene.move_cursor(guide.focus)
        self.changed.emit()
        self.voice.spoken.emit(guide.spoken(self._advice()))

    def _play(self, action: Action, cell: int) -> None:
        guide, step = self.first_game, self.first_game.step
        if guide.is_won:
            return
        if not guide.play(action, cell):
            self.voice.noticed.emit(sentences(tr("Not that move."), self._advice()))
            return
        self.scene.show(guide.game.board.cells)
        self.posed.emit()
        self.services.sound("win" if guide.is_won else "flag" if action is Action.FLAG else "open")
        if guide.is_won:
            self.judged(solved=True)
            self.changed.emit()
            self.voice.spoken.emit(sentences(self.task.title, *map(str, self.task.lines)))
        elif guide.step > step:
            self._guide()
        else:
            self.scene.mark(guide.marks)
            self.changed.emit()
            self.voice.spoken.emit(speech.tally(self.scene, cell))

    def _guess(self, solving: Guessing, action: Action, cell: int) -> None:
        if action is Action.OPEN and not solving.is_done:
            solving.is_clean = is_best = solving.is_right(cell, is_mine=False)
            solving.settle(cell)
            self.judged(solved=is_best)
            self.adviser.follow(
                lambda job: walks.judged_guess(solving.given, cell, is_best=is_best)
            )
            self.changed.emit()

    def _ask_after_the_example(self) -> None:
        if self.stage is Stage.SHOWN:
            self._ask()

    def _ask(self) -> None:
        def pose(position: Position) -> None:
            self.stage = Stage.ASKED
            self.pose(Guessing(position) if lesson == GUESSING else Solving(position))

        lesson, seed = self.lesson, fresh_seed()
        self._making.start(
            lambda job: lessons.exercise(lesson, seed),
            pose,
            self.voice.complain,
            tr("Making a drill…"),
        )


def _walk_through(example: Position) -> Walk:
    found = hint(example)
    return explanation(found) if found.pattern else walks.best_guess(example)
