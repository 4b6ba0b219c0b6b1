"""The rules, the keys as they are really bound, and what this program is."""

import demine
from demine.app.commands.help import by_touch, key_groups, sections
from demine.browser.dialogs.stack import sheet
from demine.browser.frame import Frame
from demine.browser.looks import current_look, sample
from demine.browser.nodes import SPACE, Child, Node, column, node, row, segments, text
from demine.language import tr


class Help:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._tab = "rules"

    def draw(self) -> Node:
        title, names = tr("Rules and keys"), {"rules": tr("How to play"), "keys": tr("Keys")}
        body = self._rules() if self._tab == "rules" else self._keys()
        return sheet(title, *body, tabs=segments(title, names, self._tab, self._turn_to))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _rules(self) -> list[Child]:
        first, *others = sections(window=True).items()
        parts = [first, *(by_touch().items() if self._frame.device.touch else ()), *others]
        groups = [[text(title, "heading"), *map(text, texts)] for title, texts in parts]
        groups[0][1] = row(sample(current_look(self._frame)), groups[0][1], gap=16)
        return [column(*group) for group in groups]

    def _keys(self) -> list[Child]:
        groups = key_groups(self._frame.settings.now, window=True, in_a_browser=True)
        return [
            column(
                text(title, "heading"),
                *(row(text(does), SPACE, node("caps", keys=keys)) for keys, does in rows),
            )
            for title, rows in groups.items()
        ]


def tell_about(frame: Frame) -> None:
    words = tr(
        "demine {version}, under the MIT licence.\n"
        "Your games are kept in this browser, and are sent nowhere. "
        "A backup takes them to another browser, or to demine on a computer.",
        version=demine.__version__,
    )
    licences = node("link", label=tr("The licences of what it is made with"), to="licences.txt")
    frame.tell(tr("About"), words, None, licences)
