"""The tab of keys: the ready sets, and each command's own."""

from PySide6.QtWidgets import QWidget

from demine.app.commands import rebinding
from demine.app.commands.help import command_groups
from demine.app.commands.keys import key_map
from demine.app.commands.preferences import KEY_SET_NAMES
from demine.app.commands.table import COMMANDS
from demine.app.play.page import PlayPage
from demine.app.settings import KeySet, Settings
from demine.core.errors import InputError
from demine.gui.dialogs.preferences.key_row import KeyRow
from demine.gui.keys.names import written_key
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Segments
from demine.gui.widgets.cards import Card
from demine.gui.widgets.labels import Label, heading
from demine.gui.widgets.layout import row
from demine.gui.widgets.stops import Stops
from demine.language import commas, sentence, sentences, tr


class KeysTab(Card):
    def __init__(self, play: PlayPage) -> None:
        self._settings = play.services.settings
        self._voice = play.voice
        self._contested = ""  # the key that a second press would take from its command
        self.sets = Segments(tr("Move with"), KEY_SET_NAMES, self._choose_set)
        self.rows: dict[str, KeyRow] = {}
        lines: list[QWidget] = []
        for title, commands in command_groups().items():
            lines.append(heading(title))
            lines[-1].setContentsMargins(0, 12 * bool(self.rows), 0, 4)
            self.rows |= {command: KeyRow(command, self) for command in commands}
            lines += [self.rows[command] for command in commands]
        self.note = Label(size=13)
        self.note.setMinimumHeight(theme.scaled(38))  # two lines, so that the list stays put
        self.restore_all = Button(tr("Restore all"), self._restore_all)
        top = row(Label(tr("Move with"), strong=True, wrap=False), self.sets, spacing=16)
        bottom = row(self.note, self.restore_all, spacing=16)
        stops = [each.add for each in self.rows.values()]
        super().__init__(top, Stops(*lines, stops=stops, spacing=2), bottom)
        top.setStretch(1, 1)
        bottom.setStretch(0, 1)
        self.column.setStretch(1, 1)
        self.give_up()

    def refresh(self, settings: Settings) -> None:
        self.sets.select(settings.key_set)
        for command, keys in key_map(settings).items():
            self.rows[command].show_keys(keys, changed=rebinding.is_changed(settings, command))

    def ask(self, command: str) -> None:
        self._contested = ""
        does = COMMANDS[command].does
        self._tell(tr("Press the new key for: {does}. Escape cancels.", does=does))

    def add(self, command: str, key: str) -> bool:
        """Say whether the key was taken. If not, another is awaited."""
        take, self._contested = key == self._contested, ""
        try:
            self._change(command, rebinding.with_key(self._settings.now, command, key, take=take))
        except rebinding.KeyTakenError as error:
            self._contested = key
            self._tell(sentences(sentence(error), tr("Press it again to move it here.")))
            return False
        except InputError as error:
            self._tell(sentence(error))
        return True

    def give_up(self) -> None:
        self.note.setText(tr("The plus sign adds a key. Click a key to remove it."))

    def remove(self, command: str, key: str) -> None:
        try:
            self._change(command, rebinding.without_key(self._settings.now, command, key))
        except InputError as error:
            self._tell(sentence(error))

    def restore(self, command: str) -> None:
        self._change(command, rebinding.restored(self._settings.now, command))

    def _restore_all(self) -> None:
        self._settings.change(keys={})
        self._tell(tr("Every command has its usual keys."))

    def _choose_set(self, name: str) -> None:
        key_set = KeySet(name)
        self._settings.change(
            key_set=key_set, keys=rebinding.under_set(self._settings.now, key_set)
        )
        self._tell(rebinding.set_note(self._settings.now))

    def _change(self, command: str, keys: dict[str, object]) -> None:
        """Tell the command's keys now, and those of any that lost one to it."""
        before = key_map(self._settings.now)
        self._settings.change(keys=keys)
        after = key_map(self._settings.now)
        changed = dict.fromkeys([command, *(name for name in after if after[name] != before[name])])
        told = (
            tr(
                "{does}: {keys}.",
                does=COMMANDS[name].does,
                keys=commas(map(written_key, after[name])),
            )
            for name in changed
        )
        self._tell(sentences(*told))

    def _tell(self, text: str) -> None:
        self.note.setText(text)
        self._voice.spoken.emit(text)
