import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from demine.app.commands.keys import keys_of
from demine.app.settings import KeySet, Settings, Skin, Theme
from demine.core.rules import FirstClick
from tests.support import A, picture

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def preferences(desk):
    desk.press("Comma", held=CTRL)
    window = desk.opened()
    desk.qtbot.waitUntil(window.isActiveWindow)
    return window


def record(desk, preferences, command):
    preferences.turn_to("keys")
    preferences.keys.rows[command].add.setFocus()
    desk.press("Space")


def caps(preferences, command):
    return [cap for cap in preferences.keys.rows[command].caps if not cap.isHidden()]


def test_each_change_takes_effect_at_once(desk, preferences):
    preferences.look.skins["classic"].click()
    preferences.look.themes.buttons["dark"].click()
    preferences.turn_to("play")
    preferences.play.first_click.setFocus()
    desk.press("End", "Tab", "Space", "Tab", "Return")
    now = desk.settings.now
    assert (now.skin, now.theme, now.first_click) == (Skin.CLASSIC, Theme.DARK, FirstClick.ANY)
    assert (now.click_chords, now.keys_at_pointer) == (False, True)
    assert desk.session.game.rules.first_click is FirstClick.ANY


def test_it_follows_settings_that_change_elsewhere_until_it_is_closed(desk, preferences):
    stored = Settings(theme=Theme.CONTRAST, sound=False, keys={"flag": "G"}, key_set=KeySet.HJKL)
    desk.settings.adopt(stored)
    look = preferences.look
    assert look.skins["contrast"].isChecked()
    assert not any(
        each.isChecked() for each in (look.switches["sound"], *look.themes.buttons.values())
    )
    assert [cap.text() for name in ("flag", "left") for cap in caps(preferences, name)] == [
        *("G", "H", "Left")
    ]
    assert desk.settings.now == stored
    desk.press("Escape")
    desk.qtbot.wait(10)
    desk.settings.change(sound=True)


def test_a_recorded_key_plays_beside_the_usual_one(desk, preferences):
    record(desk, preferences, "flag")
    desk.press("Shift", "Z", "Escape")
    desk.qtbot.waitUntil(desk.window.isActiveWindow)
    desk.on(A).press("PageUp", "Z", "End", "F")
    assert picture(desk.session.game) == "FHF/121/000"


def test_a_key_in_use_is_named_and_moves_at_a_second_press(desk, preferences):
    record(desk, preferences, "flag")
    desk.press("Q", held=CTRL)
    assert desk.heard[-1].startswith("Ctrl+Q is already the key for: Quit")
    assert desk.settings.now.keys == {}
    desk.press("Q", held=CTRL)
    assert preferences.keys.note.text() == (
        "Set or remove a flag: F, Ctrl+Q. Quit; the game is kept: Ctrl+Shift+Q."
    )


@pytest.mark.parametrize("key", ["Escape", "Tab"])
def test_escape_and_tab_end_the_recording_and_nothing_else(desk, preferences, key):
    record(desk, preferences, "flag")
    desk.press(key, "Z")
    assert (preferences.isVisible(), desk.settings.now.keys) == (True, {})


def test_keys_are_removed_and_restored_by_keyboard_but_the_last_stays(desk, preferences):
    preferences.turn_to("keys")
    preferences.keys.rows["flag"].add.setFocus()
    desk.press("Up", "Backtab", "Space")
    assert keys_of(desk.settings.now, "open") == ("Space",)
    desk.press("Backtab", "Space")
    assert "needs a key" in desk.heard[-1]
    desk.press("Backtab", "Space")
    assert (desk.settings.now.keys, preferences.keys.rows["open"].add.hasFocus()) == ({}, True)


def test_a_ready_set_says_where_the_displaced_commands_went(desk, preferences):
    preferences.keys.sets.buttons["hjkl"].click()
    assert preferences.keys.note.text().startswith("Hint is now T")
    assert desk.play.controls.hint.key == "T"


@pytest.mark.parametrize("tab", ["look", "play", "keys"])
def test_the_keyboard_reaches_every_control_and_each_has_a_name(desk, preferences, tab):
    preferences.turn_to(tab)
    controls = {
        each
        for kind in (QAbstractButton, QComboBox, QLineEdit)
        for each in preferences.findChildren(kind)
        if each.isVisible()
    }
    reached = set()
    for _ in controls:
        desk.press("Tab")
        reached.add(QApplication.focusWidget())
        for _ in range(3):  # within a row of choices
            desk.press("Right")
            reached.add(QApplication.focusWidget())
    assert reached == controls
    assert all(
        QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name) for each in controls
    )
    assert preferences.height() < 560


def test_the_help_walks_through_all_the_keys_as_they_are_bound(desk):
    desk.settings.change(keys={"flag": ["Z", "F6"]}, key_set=KeySet.WASD)
    desk.press("F1")
    page = desk.opened()
    desk.press("Right", "Space")
    spoken = []
    for _ in page.lists["keys"].stops:
        desk.press("Down")
        spoken.append(QApplication.focusWidget().accessibleName())
    assert spoken[1:3] == ["Set or remove a flag: Z, F6.", "Move up: W, Up."]
    assert "Yes, play again: Enter, Y." in spoken
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
