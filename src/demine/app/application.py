"""Where a front end starts: it makes an `App` of its world, and draws the pages."""

from demine.app.play.choice.launch import Launch, Launcher
from demine.app.play.page import PlayPage
from demine.app.ports import Callback, World
from demine.app.services import Services
from demine.core.errors import StoreError


class App:
    """Any other page is made from `services` or `play` when it is opened, and loaded only then."""

    def __init__(self, world: World) -> None:
        self.services = Services(world)
        self.play = PlayPage(self.services)

    def launch(self, launch: Launch, ready: Callback) -> None:
        """Begin the first game, and call `ready` later, once there is one to draw."""
        Launcher(self.services, self.play.chooser, self.play.voice, launch, ready).start()

    def close(self) -> StoreError | None:
        """Save and stop, once nothing is drawn any more. Returns the cause if saving failed."""
        return self.services.close()
