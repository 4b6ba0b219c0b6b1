"""What every page with a board offers a front end."""

from collections.abc import Callable

from demine.app.board import navigation, speech
from demine.app.board.pointing import Pointing
from demine.app.board.scene import Scene
from demine.app.services import Services
from demine.app.signals import Signal
from demine.app.tasks import TaskGroup
from demine.core.cells import NO_CELL
from demine.language import tr


class Voice:
    def __init__(self) -> None:
        self.noticed: Signal[[str]] = Signal()  # to be shown and spoken
        self.spoken: Signal[[str]] = Signal()  # only of use to those who cannot see the board


class BoardPage:
    """A front end draws `scene`, sends its pointer to `pointing`, and its commands to `run`.

    It adds to `actions` the commands that only it can carry out, such as zooming.
    """

    def __init__(self, services: Services, scene: Scene) -> None:
        self.services = services
        self.scene = scene
        self.pointing = Pointing()
        self.voice = Voice()
        self.tasks = TaskGroup()
        self.actions: dict[str, Callable[..., object]] = {}

    def run(self, command: str, *option: str) -> None:
        """Carry out a command of the table, with the option picked if it offers several."""
        if command in navigation.MOVEMENTS:
            self._move_cursor(command)
        elif command == "around":
            self.voice.noticed.emit(speech.neighbourhood(self.scene, self.scene.cursor))
        elif command in self.actions:
            self.actions[command](*option)

    def close(self) -> None:
        self.tasks.abandon()

    def _move_cursor(self, movement: str) -> None:
        cell = navigation.destination(self.scene, movement)
        if cell == NO_CELL:
            self.voice.spoken.emit(tr("There is none to jump to."))
            return
        self.scene.move_cursor(cell)
        if movement.endswith("number"):
            self.voice.spoken.emit(speech.tally(self.scene, cell))
