"""Shows one dialog or menu at a time. A dialog waits for those before it to be answered."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from demine.app.ports import Callback
from demine.browser import nodes
from demine.browser.nodes import Act, Child, Node, Words, node
from demine.language import tr


class Dialogs:
    def __init__(self, leave_the_page: Callback) -> None:
        self._leave_the_page = leave_the_page
        self._dialogs: list[Callable[[], Node]] = []  # the first is on show
        self._menu: Callable[[], Node] | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._dialogs or self._menu)

    def draw(self) -> Child:
        shown = self._dialogs[0] if self._dialogs else self._menu
        return shown() | {"dismiss": Act("dismiss", self.close)} if shown else None

    def present(self, dialog: Callable[[], Node]) -> None:
        """`dialog` returns a `sheet`, as it should look just now. The game waits."""
        self._leave_the_page()
        self._menu = None
        self._dialogs.append(dialog)

    def drop_down(self, name: Words, groups: Callable[[], Sequence[Sequence[Node]]]) -> None:
        """Open a menu of `item`s, in place of any other."""
        self._menu = lambda: node("menu", name=name, groups=groups())

    def close(self) -> None:
        self._menu = None
        del self._dialogs[:1]

    def closing(self, then: Callback) -> Callback:
        """Return what a button does that answers its dialog."""

        def answer() -> None:
            self.close()
            then()

        return answer

    def cancel_button(self) -> Node:
        return nodes.button(tr("Cancel"), self.close)

    def tell(
        self, title: str, text: str, answers: Mapping[str, Callback], more: Sequence[Child]
    ) -> None:
        buttons = [
            nodes.button(label, self.closing(answer), "" if at else "main")
            for at, (label, answer) in enumerate(answers.items())
        ]
        buttons += [self.cancel_button() if answers else nodes.button(tr("OK"), self.close, "main")]
        self.present(partial(sheet, title, nodes.text(text), *more, buttons=buttons))

    def choose_from(self, name: str, choices: Mapping[str, Callback], chosen: str | None) -> None:
        items = [
            item(label, self.closing(act), checked=chosen and label == chosen, is_option=True)
            for label, act in choices.items()
        ]
        self.drop_down(name, lambda: [items])


def sheet(title: Words, *body: Child, buttons: Sequence[Child] = (), tabs: Child = None) -> Node:
    """With `tabs` it is large, and has a button in its corner to close it."""
    close = tr("Close") if tabs else ""
    return node("sheet", title=title, children=body, buttons=buttons, tabs=tabs, close=close)


def item(
    label: str,
    do: Callback,
    *,
    key: str = "",
    is_on: bool = True,
    checked: object = None,
    is_option: bool = False,
    leads: str = "",
) -> Node:
    """`checked` is None if it cannot be. It `leads` "on" to another menu, or "back"."""
    made = node("item", label=label, act=Act(label, do), shortcut=key, off=not is_on, leads=leads)
    return made if checked is None else made | {"checked": bool(checked), "option": is_option}
