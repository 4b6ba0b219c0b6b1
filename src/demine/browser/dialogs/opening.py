"""Opens a tab's dialogs. The larger ones are imported only then: the start needs none of them."""

import demine
from demine.browser.frame import Frame
from demine.browser.nodes import node
from demine.core.errors import InputError
from demine.language import tr


def new_game(frame: Frame, refusal: InputError | None = None) -> None:
    from demine.browser.dialogs.new_game import NewGame

    frame.dialogs.present(NewGame(frame, refusal).draw)


def preferences(frame: Frame) -> None:
    from demine.browser.dialogs.preferences import Preferences

    frame.dialogs.present(Preferences(frame).draw)


def help_page(frame: Frame) -> None:
    from demine.browser.dialogs.help import Help

    frame.dialogs.present(Help(frame).draw)


def about(frame: Frame) -> None:
    words = tr(
        "demine {version}, under the MIT licence.\n"
        "Your games are kept in this browser, and are sent nowhere. "
        "A backup takes them to another browser, or to demine on a computer.",
        version=demine.__version__,
    )
    licences = node("link", label=tr("The licences of what it is made with"), to="licences.txt")
    frame.tell(tr("About"), words, None, licences)


def text_to_copy(frame: Frame, words: str) -> None:
    title, cause = tr("Copy this"), tr("The browser would not let demine copy it.")
    frame.tell(title, cause, None, node("listing", name=title, words=words))


def place_to_paste(frame: Frame) -> None:
    cause = tr("The browser would not let demine read the clipboard.")
    frame.tell(tr("Paste"), cause, None, node("paste", name=tr("Paste here")))
