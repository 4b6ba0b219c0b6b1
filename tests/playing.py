"""The application without a front end, and a player at it."""

from demine.app.application import App
from demine.app.play.choice.launch import Launch
from demine.app.play.sources import GivenBoard
from demine.app.ports import Lane
from demine.core.cells import find_all
from demine.core.moves import Action, Move
from tests.support import STARTS, grid_of
from tests.world import hand_world


class Player:
    def __init__(self, launch=None, world=None):
        self.world = world = world or hand_world()
        self.store, self.runner = world.store, world.runner
        self.app = App(world)
        self.services, self.page = self.app.services, self.app.play
        self.session, self.controls = self.page.session, self.page.controls
        self.settings = self.services.settings
        self.warnings, self.notices, self.spoken, self.ends, self.refusals = [], [], [], [], []
        self.services.alerts.show_through(lambda title, text: self.warnings.append(text))
        self.page.voice.noticed.connect(self.notices.append)
        self.page.voice.spoken.connect(self.spoken.append)
        self.told = []
        self.page.ending.told.connect(self.told.append)
        self.session.ended.connect(self.ends.append)
        self.session.moves.refused.connect(self.refusals.append)
        self.launch(launch or Launch())

    def launch(self, launch):
        ready = []
        self.app.launch(launch, lambda: ready.append(True))
        self.settle()
        if not ready:  # the history is held up
            self.wait(500)
        assert ready == [True]

    @property
    def game(self):
        return self.session.game

    def on(self, layout, *, start=True):
        self.page.chooser.begin(GivenBoard(grid_of(layout)))
        if start and layout in STARTS:
            self.open(*STARTS[layout])
        return self

    def open(self, row, column):
        self.session.play(Action.OPEN, row * self.game.rules.columns + column)
        self.settle()

    def flag(self, row, column):
        self.session.play(Action.FLAG, row * self.game.rules.columns + column)

    def do(self, command, *option):
        self.page.run(command, *option)
        self.settle()

    def wait(self, ms):
        self.world.clock.advance(ms, between=self.settle)

    def finish(self, *, won, after_ms=1000):
        """Start a game in the middle of the board, wait, and end it."""
        self.open(self.game.rules.rows // 2, self.game.rules.columns // 2)
        self.runner.held.add(Lane.STORE)  # or a long game would be written twice a second
        self.wait(after_ms)
        self.runner.held.remove(Lane.STORE)
        for cell in find_all(self.game.grid.layout, 0 if won else 1):
            if self.game.targets(Move(Action.OPEN, cell)):
                self.session.play(Action.OPEN, cell)
        self.settle()

    def settle(self):
        self.runner.settle()

    def save(self):
        self.services.saver.flush()
        self.settle()

    def history(self):
        self.save()
        return self.store.newest_games()

    def close(self):
        return self.app.close()
