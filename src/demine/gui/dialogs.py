"""Opens the main window's dialogs."""

import demine
from demine.app.play.page import PlayPage
from demine.core.errors import InputError
from demine.gui.help_page import HelpPage
from demine.gui.message_box import tell
from demine.gui.new_game_dialog import NewGameDialog
from demine.gui.preferences import Preferences
from demine.gui.presenter import Presenter
from demine.language import tr


class Dialogs:
    def __init__(self, presenter: Presenter, play: PlayPage) -> None:
        self._present = presenter.present
        self._window = presenter.main
        self._play = play

    def choose(self, refusal: InputError | None = None) -> None:
        self._present(NewGameDialog(self._window, self._play.chooser, refusal))

    def preferences(self) -> None:
        self._present(Preferences(self._window, self._play))

    def help(self) -> None:
        self._present(HelpPage(self._window, self._window.settings.now.keys))

    def about(self) -> None:
        text = tr(
            "demine {version}, under the MIT licence.\nYour games are kept in {path}.",
            version=demine.__version__,
            path=self._play.services.store.location,
        )
        self.tell(tr("About"), text)

    def tell(self, title: str, text: str) -> None:
        tell(self._window, title, text)
