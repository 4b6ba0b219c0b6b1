import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine.app.commands import rebinding
from demine.app.commands.keys import READY_SETS, command_of, key_map, key_of, keys_of
from demine.app.play.keyboard import command_now
from demine.app.settings import KeySet, Settings
from demine.core.errors import InputError
from tests.support import A


def press(player, key, *, held=False):
    if command := command_now(player.page, [key], held=held):
        player.do(command)
    return command


def lose_by(player, key):
    player.on(A).session.scene.move_cursor(0)
    press(player, key)
    assert player.game.status == "lost"


@pytest.mark.parametrize(("key_set", "letters"), [(KeySet.HJKL, "KHJL"), (KeySet.WASD, "WASD")])
def test_a_ready_set_moves_by_its_letters_and_by_the_arrows(key_set, letters):
    settings = Settings(key_set=key_set)
    for keys in (letters, ["Up", "Left", "Down", "Right"]):
        assert [command_of(settings, [key]) for key in keys] == ["up", "left", "down", "right"]


@pytest.mark.parametrize("key_set", KeySet)
def test_a_ready_set_leaves_every_command_and_both_answers_their_keys(key_set):
    settings = Settings(key_set=key_set)
    assert key_map(settings) == READY_SETS[key_set]
    assert (keys_of(settings, "yes"), keys_of(settings, "no")) == (("Enter", "Y"), ("Q",))


def test_a_key_of_release_1_0_replaces_the_first_and_beats_a_new_default():
    keys = key_map(Settings(keys={"flag": "G", "undo": "Backspace", "odds": "Return"}))
    assert (keys["flag"], keys["undo"]) == (("G",), ("Backspace", "U"))
    assert (keys["odds"], keys["open"], keys["hint_back"]) == (("Enter",), ("Space",), ("Shift+G",))


SOME_KEYS = st.sampled_from(["H", "W", "T", "F", "Up", "Enter", "Return", "Shift+H", ""])
SOME_COMMANDS = st.sampled_from(["hint", "up", "left", "flag", "open", "of_a_later_release"])


@given(st.dictionaries(SOME_COMMANDS, SOME_KEYS | st.lists(SOME_KEYS)), st.sampled_from(KeySet))
def test_whatever_is_stored_no_key_does_two_things(stored, key_set):
    keys = [
        key for each in key_map(Settings(keys=stored, key_set=key_set)).values() for key in each
    ]
    assert len(keys) == len(set(keys) - {""})


def test_keys_are_added_removed_and_restored():
    settings = Settings(keys=rebinding.with_key(Settings(), "flag", "Z"))
    assert settings.keys == {"flag": ["F", "Z"]}
    assert rebinding.without_key(settings, "flag", "Z") == {}
    settings = Settings(keys=rebinding.without_key(settings, "flag", "F"))
    assert (key_of(settings, "flag"), command_of(settings, ["F"])) == ("Z", None)
    with pytest.raises(InputError, match="needs a key"):
        rebinding.without_key(settings, "flag", "Z")
    settings = Settings(keys=rebinding.with_key(settings, "hint", "F"))
    assert rebinding.restored(settings, "flag") == {}


def test_a_key_in_use_is_named_and_moves_only_when_taken():
    with pytest.raises(rebinding.KeyTakenError, match="U is already the key for: Undo"):
        rebinding.with_key(Settings(), "flag", "U")
    keys = key_map(Settings(keys=rebinding.with_key(Settings(), "flag", "U", take=True)))
    assert (keys["flag"], keys["undo"]) == (("F", "U"), ("Ctrl+Z",))


def test_own_changes_outlast_a_change_of_set_and_win_over_it():
    settings = Settings(keys={"up": ["Up", "I"], "flag": ["D"], "right": ["Right", "F6"]})
    wasd = Settings(keys=rebinding.under_set(settings, KeySet.WASD), key_set=KeySet.WASD)
    keys = key_map(wasd)
    assert (keys["up"], keys["flag"], keys["right"]) == (("W", "Up", "I"), ("D",), ("Right", "F6"))
    assert rebinding.under_set(wasd, KeySet.ARROWS) == settings.keys


def test_an_answer_gives_way_to_a_key_that_the_player_walks_by(player):
    player.settings.change(keys={"left": ["Q"], "flag": ["Enter"]})
    settings = player.settings.now
    assert (key_of(settings, "yes"), key_of(settings, "no")) == ("Y", "Ctrl+Q")
    assert key_of(settings._replace(keys={"up": ["Y"], "flag": ["Enter"]}), "yes") == "F2"
    lose_by(player, "Space")
    assert [press(player, key) for key in ("Q", "Enter")] == ["left", "flag"]


@pytest.mark.parametrize(
    ("key", "command"),
    [("Enter", "new"), ("Y", "new"), ("Q", "quit"), ("N", "next_covered"), ("Space", "open")],
)
def test_the_question_is_answered_by_enter_y_and_q_alone(player, key, command):
    lose_by(player, "Space")
    assert press(player, key) == command


def test_no_key_answers_a_question_that_is_not_in_view(player):
    assert press(player.on(A), "Q") is None
    lose_by(player, "Space")
    assert command_now(player.page, ["Q"], on_show=False) is None
    player.do("why")
    assert [press(player, key) for key in ("Q", "Y")] == [None, None]


def test_a_key_used_for_play_does_not_answer_at_once_and_a_held_one_never(player):
    lose_by(player, "Enter")
    assert press(player, "Enter") is None
    player.wait(700)
    assert [press(player, "Enter", held=held) for held in (True, False)] == [None, "new"]


def test_a_held_key_moves_on_but_does_not_flag_again(player):
    assert [press(player.on(A), key, held=True) for key in ("Right", "F")] == ["right", None]


@pytest.mark.parametrize("card", [False, True])
def test_space_restarts_without_the_card_but_not_in_the_first_moments(player, card):
    player.settings.change(end_dialog=card)
    lose_by(player, "Space")
    player.page.escape()
    press(player, "Space")
    player.wait(700)
    press(player, "Space", held=True)
    assert player.game.status == "lost"
    press(player, "Space")
    assert player.game.status == "ready"
