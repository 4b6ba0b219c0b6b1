"""A session without a front end, on a clock that the test moves."""

import queue

from demine.app.attempt import Attempt
from demine.app.clock import Clock
from demine.app.controls import Controls
from demine.app.session import Launch, Session
from demine.core.cells import find_all
from demine.core.moves import Action, Move
from demine.store import games
from tests.support import STARTS, grid_of


class Player:
    def __init__(self, launch=None):
        self.posted = queue.SimpleQueue()
        self.session = session = Session(self.posted.put)
        self.controls = Controls(session)
        self.now_ms = 0
        self.warnings, self.notices, self.spoken, self.ends, self.refusals = [], [], [], [], []
        session.library.warned.connect(self.warnings.append)
        session.noticed.connect(self.notices.append)
        session.spoken.connect(self.spoken.append)
        session.ended.connect(self.ends.append)
        session.refused.connect(self.refusals.append)
        session.began.connect(self._swap_the_clock)
        session.launch(launch or Launch())

    @property
    def game(self):
        return self.session.game

    def on(self, layout, *, start=True):
        self.session.begin(Attempt.on_board(grid_of(layout)))
        if start and layout in STARTS:
            self.open(*STARTS[layout])
        return self

    def open(self, row, column):
        self.session.play(Action.OPEN, row * self.game.rules.columns + column)
        self.settle()

    def flag(self, row, column):
        self.session.play(Action.FLAG, row * self.game.rules.columns + column)

    def do(self, command):
        self.controls.commands[command]()
        self.settle()

    def finish(self, *, won, after_ms=1000):
        """Start a game in the middle of the board, wait, and end it."""
        self.open(self.game.rules.rows // 2, self.game.rules.columns // 2)
        self.now_ms += after_ms
        for cell in find_all(self.game.grid.layout, 0 if won else 1):
            if self.game.targets(Move(Action.OPEN, cell)):
                self.session.play(Action.OPEN, cell)
        self.settle()

    def settle(self, *tasks):
        """Deliver what other threads have posted, until no work is left."""
        adviser = self.session.adviser
        tasks = (*tasks, self.session.dealing, adviser.hint_task, adviser.odds_task)
        while any(task.busy for task in tasks) or not self.posted.empty():
            self.posted.get(timeout=60)()

    def history(self):
        self.session.library.flush()
        self.settle()
        return self.session.library.database.read(games.newest)

    def _swap_the_clock(self):
        attempt = self.session.attempt
        attempt.clock = Clock(attempt.clock.elapsed_ms, lambda: self.now_ms * 1_000_000)
