"""What every page with a board offers a front end."""

from functools import partial

from demine.app.board import navigation, speech
from demine.app.board.pointing import Pointing
from demine.app.board.scene import Scene
from demine.app.page import Page
from demine.app.services import Services
from demine.core.cells import NO_CELL
from demine.language import tr


class BoardPage(Page):
    """A front end draws `scene`, and sends its pointer to `pointing`."""

    def __init__(self, services: Services, scene: Scene) -> None:
        super().__init__(services)
        self.scene = scene
        self.pointing = Pointing()
        self.actions = {name: partial(self._move_cursor, name) for name in navigation.MOVEMENTS}
        self.actions["around"] = self._read_around

    def _read_around(self) -> None:
        self.voice.noticed.emit(speech.neighbourhood(self.scene, self.scene.cursor))

    def _move_cursor(self, movement: str) -> None:
        cell = navigation.destination(self.scene, movement)
        if cell == NO_CELL:
            self.voice.spoken.emit(tr("There is none to jump to."))
            return
        self.scene.move_cursor(cell)
        if movement.endswith("number"):
            self.voice.spoken.emit(speech.tally(self.scene, cell))
