"""The menus. Each is filled afresh as it opens, so it always shows how things stand."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from demine.app.commands.menus import MENU_TITLES, Item, groups_of
from demine.app.play.page import PlayPage
from demine.gui.board_window import written_key


class Menus:
    def __init__(self, bar: QMenuBar, page: PlayPage) -> None:
        self._page = page
        self.by_name = {name: bar.addMenu(str(title)) for name, title in MENU_TITLES.items()}
        for name, menu in self.by_name.items():
            menu.aboutToShow.connect(partial(self._refill, name))

    def fill(self) -> None:
        """Fill them once beforehand: a screen reader, or macOS, passes over an empty menu."""
        for name in self.by_name:
            self._refill(name)

    def _refill(self, name: str) -> None:
        menu = self.by_name[name]
        for child in menu.children():
            if isinstance(child, QMenu | QActionGroup):
                child.deleteLater()
        menu.clear()
        for number, group in enumerate(groups_of(name, self._page.state())):
            if number:
                menu.addSeparator()
            self._add(menu, group)

    def _add(self, menu: QMenu, items: Iterable[Item]) -> None:
        options = QActionGroup(menu)
        for item in items:
            if item.submenu:
                self._add(menu.addMenu(item.label), item.submenu)
                continue
            # The key is only written here: the window handles it.
            action = menu.addAction(f"{item.label}\t{written_key(item.key)}".rstrip("\t"))
            action.setEnabled(item.is_on)
            action.setCheckable(item.is_checked is not None)
            action.setChecked(bool(item.is_checked))
            action.triggered.connect(partial(self._run, item))
            if item.option is not None:
                options.addAction(action)

    def _run(self, item: Item, checked: bool = False) -> None:
        self._page.run(item.command, *([] if item.option is None else [item.option]))
