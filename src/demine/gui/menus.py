"""The menus. Each is filled afresh as it opens, so it always shows how things stand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from demine.app.manual import LOGIC_NAMES
from demine.core.rules import PRESETS, Mode
from demine.core.words import tr

if TYPE_CHECKING:
    from demine.gui.main_window import MainWindow

THEME_NAMES = {
    "system": "Follow the system",
    "light": "Light",
    "dark": "Dark",
    "contrast": "High contrast",
}


class _Filler:
    def __init__(self, window: "MainWindow", menu: QMenu) -> None:
        self.window = window
        self.menu = menu

    def item(
        self,
        text: str,
        does: str | Callable[[], object],
        *,
        checked: bool | None = None,
        enabled: bool = True,
    ) -> None:
        """Add an item that runs a function, or a command by name. The window handles the keys."""
        key = self.window.key_of(does) if isinstance(does, str) else ""
        run = self.window.commands[does] if isinstance(does, str) else does
        action = self.menu.addAction(f"{tr(text)}\t{key}" if key else tr(text))
        action.setEnabled(enabled)
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.triggered.connect(lambda: run())

    def choice(
        self, names: dict[str, str], chosen: object, choose: Callable[[str], object]
    ) -> None:
        group = QActionGroup(self.menu)
        for value, name in names.items():
            self.item(name, partial(choose, value), checked=value == chosen)
            group.addAction(self.menu.actions()[-1])

    def line(self) -> None:
        self.menu.addSeparator()


def _file(add: _Filler, window: "MainWindow") -> None:
    started = window.session.attempt.started_at is not None
    add.item("&Open a replay, board or position…", "open_file")
    add.item("&Export this game…", lambda: window.extras.files.export(), enabled=started)
    add.line()
    add.item("&Copy board code", "copy_code", enabled=started)
    add.item("&Paste a board code or position", "paste")
    add.line()
    add.item("&Back up the history…", lambda: window.extras.files.back_up())
    add.item("&Import backups and replays…", lambda: window.extras.files.import_files())
    add.item("Import a &folder…", lambda: window.extras.files.import_folder())
    add.line()
    add.item("P&references…", lambda: window.extras.preferences())
    add.item("&Quit", "quit")


def _game(add: _Filler, window: "MainWindow") -> None:
    session, rules = window.session, window.session.rules
    add.item("&New game", "new")
    add.item("Play this board &again", "retry")
    add.item("&Undo", "undo", enabled=bool(session.game.last_move) and session.game.status != "won")
    add.item("&Pause", "pause", checked=session.paused, enabled=session.is_live)
    add.item("&Flag mode", "flag_mode", checked=session.flag_mode)
    add.line()
    sizes = {name: f"{size.title} ({size.spec.title})" for name, size in PRESETS.items()}
    add.choice(
        sizes,
        rules.preset,
        lambda name: session.choose(replace(PRESETS[name], mode=rules.mode, logic=rules.logic)),
    )
    add.item("Cus&tom…", "choose")
    add.line()
    add.choice({mode: mode.capitalize() for mode in Mode}, rules.mode, session.choose_mode)
    levels = _Filler(window, add.menu.addMenu(tr("No-guess &logic")))
    level = rules.logic if rules.mode == "no-guess" else None
    levels.choice(LOGIC_NAMES, level, partial(session.choose_mode, "no-guess"))


def _view(add: _Filler, window: "MainWindow") -> None:
    settings, change = window.library.settings, window.library.change_settings
    add.item("Zoom &in", "zoom_in")
    add.item("Zoom &out", "zoom_out")
    add.item("&Fit to window", "fit")
    add.line()
    add.choice(THEME_NAMES, settings.theme, lambda theme: change(theme=theme))
    add.line()
    add.item("&Animation", lambda: change(animate=not settings.animate), checked=settings.animate)


def _coach(add: _Filler, window: "MainWindow") -> None:
    session = window.session
    add.item("&Hint", "hint")
    add.item("Show the &odds", "odds", checked=session.adviser.shows_odds)
    add.item(
        "Let the solver &play",
        lambda: window.extras.autoplay.toggle(),
        checked=window.extras.autoplay.running,
    )
    add.line()
    add.item("&Review this game", "review", enabled=session.game.board.is_over())
    add.item("&Drills and tutorial", lambda: window.extras.drills())
    add.item("&Statistics and history", lambda: window.extras.statistics())


def _help(add: _Filler, window: "MainWindow") -> None:
    add.item("&Rules and keys", "help")
    add.item("&Tutorial", lambda: window.extras.drills())
    add.item("&About", lambda: window.extras.about())


def fill_menus(window: "MainWindow") -> None:
    def refill(menu: QMenu, fill: Callable[[_Filler, "MainWindow"], None]) -> None:
        for child in menu.children():
            if isinstance(child, QMenu | QActionGroup):
                child.deleteLater()
        menu.clear()
        fill(_Filler(window, menu), window)

    for menu, fill in zip(window.menus.values(), (_file, _game, _view, _coach, _help), strict=True):
        refill(menu, fill)
        menu.aboutToShow.connect(partial(refill, menu, fill))
