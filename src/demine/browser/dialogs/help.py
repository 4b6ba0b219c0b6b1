"""The rules, and the keys as they are really bound."""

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
