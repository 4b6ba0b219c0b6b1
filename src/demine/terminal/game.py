"""The terminal game: the same session as the window's, drawn with Textual."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from textual import events
from textual.app import App, ComposeResult
from textual.timer import Timer
from textual.widgets import Static

from demine.app import summary
from demine.app.colours import COLOURS
from demine.app.controls import Controls, explore
from demine.app.keys import BINDINGS, bound_keys, commands_by_key
from demine.app.manual import advice_on_refusal
from demine.app.momentum import Momentum
from demine.app.session import Launch, Session
from demine.app.tasks import PROGRESS_AFTER_SECONDS, Task
from demine.core.moves import Move
from demine.core.rules import Rules
from demine.core.words import printable, sentence
from demine.store.entries import Entry
from demine.terminal.board import BoardView
from demine.terminal.screens import ChooseScreen, HelpScreen

# Where Qt's name for a key, in lower case, is not Textual's.
_KEY_NAMES = {
    "return": "enter",
    "pgup": "pageup",
    "pgdown": "pagedown",
    "del": "delete",
    "ins": "insert",
}
_FOOTER = ("open", "flag", "hint", "pause", "new", "choose", "help", "quit")


class TerminalGame(App[int]):
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    #status { dock: top; height: 1; text-align: center; text-style: bold; background: $panel; }
    #keys { dock: bottom; height: 1; text-align: center; background: $panel; }
    #message { height: auto; max-height: 45%; min-height: 2; text-align: center; padding: 0 1; }
    BoardView { height: 1fr; margin-top: 1; }
    """

    def __init__(self, launch: Launch, note: str = "") -> None:
        """Call this inside a running event loop."""
        super().__init__()
        self._events = asyncio.get_running_loop()
        self.session = session = Session(self._post)
        session.launch(launch)
        self.controls = Controls(session)
        self._note = note
        self._asking = False  # whether to play again
        self._sticky = False  # the message matters more than the next move's outcome
        self._momentum = Momentum()
        self._tick: Timer | None = None
        self._judging = Task(self._post)
        look = session.library.settings.theme
        colours = COLOURS["dark" if look == "system" else look]
        self.theme = "textual-dark" if colours.dark else "textual-light"
        self.board = BoardView(session.scene, self.controls, colours)
        self.status = Static(id="status", markup=False)
        self.message = Static(id="message", markup=False)
        self._commands = self.controls.commands | {
            "help": self._help,
            "choose": self._choose,
            "quit": lambda: self.exit(0),
        }

    def compose(self) -> ComposeResult:
        keys = bound_keys(self.session.library.settings.keys)
        footer = "  ".join(f"{keys[name]} {name}" for name in _FOOTER)
        yield from (self.status, self.board, self.message, Static(footer, id="keys", markup=False))

    def on_mount(self) -> None:
        session, adviser = self.session, self.session.adviser
        session.changed.connect(self._refresh_status)
        session.began.connect(self._begin)
        session.moved.connect(self._moved)
        session.ended.connect(self._end)
        session.noticed.connect(self._notice)
        session.spoken.connect(lambda text: None if self._sticky else self._show(text))
        session.refused.connect(lambda error: self._choose(advice_on_refusal(error)))
        session.library.warned.connect(lambda text: self.notify(text, timeout=20, markup=False))
        adviser.said.connect(lambda words: self._notice(" ".join(adviser.text)))
        for task in (session.dealing, adviser.hint_task, adviser.odds_task):
            task.busy_changed.connect(
                lambda: self.set_timer(PROGRESS_AFTER_SECONDS, self._refresh_status)
            )
        self._begin()
        self._refresh_status()
        if self._note and not session.paused:
            self._show(sentence(self._note))

    def on_key(self, event: events.Key) -> None:
        if len(self.screen_stack) > 1:
            return
        session = self.session
        self._sticky = False
        if self._asking and event.key in ("enter", "n") and self._momentum.carries(event.key):
            return
        if self._asking and event.key in ("y", "enter", "n"):
            self._commands["quit" if event.key == "n" else "new"]()
        elif event.key == "escape":
            session.cancel_dealing()
            session.adviser.dismiss()
            self._stop_asking()
        elif command := self._command_for(event):
            self._momentum.note(event.key)
            if (words := explore(session.scene, command)) is None:
                self._commands.get(command, lambda: None)()
            elif words:
                self._show(words)
        elif event.key in ("q", "ctrl+c"):
            self.exit(0)
        else:
            return
        event.prevent_default()

    def _command_for(self, event: events.Key) -> str | None:
        for key, command in commands_by_key(self.session.library.settings.keys).items():
            name = _KEY_NAMES.get(key.lower(), key.lower())
            if name in (event.key.lower(), event.character) and not BINDINGS[command].window_only:
                return command
        return None

    def _post(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # a worker outlived the game
            self._events.call_soon_threadsafe(self.call_later, work)

    def _show(self, text: str) -> None:
        self.message.update("\n".join(map(printable, text.split("\n"))))

    def _notice(self, text: str) -> None:
        self._sticky = True
        self._show(text)

    def _begin(self) -> None:
        self._stop_asking()
        self._show(
            "Your game is as you left it: press Space to go on." if self.session.paused else ""
        )

    def _moved(self, move: Move, changed: Sequence[int]) -> None:
        self._sticky = False
        if changed:
            self._stop_asking()

    def _stop_asking(self) -> None:
        self._judging.cancel()
        if self._asking:
            self._asking = False
            self._show("")

    def _end(self, entry: Entry) -> None:
        self.session.library.flush(timeout=0.5)
        result = str(summary.summarise(self.session, entry))
        self._momentum.game_ended()
        self._asking = self.session.library.settings.end_dialog
        question = "\nPlay again? Y for yes, N for no, Escape to look." if self._asking else ""
        self._show(result + question)
        if entry.result == "lost":
            summary.find_verdict(
                self.session, self._judging, lambda text: self._show(f"{result} {text}{question}")
            )

    def _refresh_status(self) -> None:
        session, game, adviser = self.session, self.session.game, self.session.adviser
        parts = [
            game.rules.title,
            f"Mines {game.mines_left}",
            f"Safe {game.safe_left}",
            f"Time {session.attempt.clock.elapsed_ms // 1000}",
        ]
        parts += [
            word
            for word, on in (("PAUSED", session.paused), ("FLAG MODE", session.flag_mode))
            if on
        ]
        tasks = (session.dealing, adviser.hint_task, adviser.odds_task)
        parts += [f"{task.label} (Escape cancels)" for task in tasks if task.busy]
        self.status.update("   ".join(parts))
        if self._tick:
            self._tick.stop()
        if (wait := session.until_tick()) is not None:
            self._tick = self.set_timer(wait / 1000, session.tick)

    def _help(self) -> None:
        self.session.set_paused(True)
        self.push_screen(HelpScreen(self.session.library.settings.keys))

    def _choose(self, note: str = "") -> None:
        def chosen(rules: Rules | None) -> None:
            if rules:
                self.session.choose(rules)

        self.session.set_paused(True)
        self.push_screen(ChooseScreen(self.session.rules, note), chosen)


def run(launch: Launch, no_window_because: str | None = None) -> int:
    async def play() -> int:
        game = TerminalGame(launch, no_window_because or "")
        try:
            await game.run_async()
        finally:
            game.session.close()
        return game.return_code or 0

    return asyncio.run(play())
