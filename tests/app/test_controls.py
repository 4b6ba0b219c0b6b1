import pytest

from demine.app.board import speech
from demine.app.settings import Settings
from demine.core.cells import NO_CELL
from demine.core.moves import Action
from demine.core.rules import PRESETS
from tests.support import A, B, picture

WIDE = "*...*/...../....."


def click(player, cell, button="left"):
    player.controls.press(button, cell)
    player.controls.release(button, cell)


@pytest.mark.parametrize(
    "order",
    ["left right left right", "left right right left", "right left left right",
     "right left right left", "middle middle", "left left"],
)  # fmt: skip
def test_every_way_to_chord_chords_once(player, order):
    player.on(WIDE).open(1, 0)
    player.flag(0, 0)
    buttons, before = order.split(), len(player.game.moves)
    for button in buttons[: len(buttons) // 2]:
        player.controls.press(button, 5)
    assert set(player.session.scene.pressed) == {1, 6, 10, 11}
    for button in buttons[len(buttons) // 2 :]:
        player.controls.release(button, 5)
    assert [move.action for move in player.game.moves[before:]] == [Action.CHORD]
    assert not player.session.scene.pressed


def test_the_pressed_look_follows_the_pointer_and_off_the_board_cancels(player):
    controls, scene = player.on(A, start=False).controls, player.session.scene
    controls.press("left", 3)
    assert scene.pressed == [3]
    controls.hover(4)
    assert scene.pressed == [4]
    controls.release("left", 4)
    controls.press("left", 3)
    controls.release("left", NO_CELL)
    assert (picture(player.game), scene.pressed) == ("HHH/H2H/HHH", [])


def test_one_button_plays_a_whole_game(player):
    player.on(A).do("flag_mode")
    click(player, 0)
    click(player, 3)
    assert player.game.status == "won"


def test_a_long_press_does_the_opposite_of_a_click(player):
    controls = player.on(A).controls
    for cell in (0, 1):
        controls.press("left", cell)
        controls.long_press()
        controls.release("left", cell)
        player.do("flag_mode")
    assert (picture(player.game), len(player.game.moves)) == ("F2F/121/000", 3)


def test_chording_on_a_plain_click_can_be_turned_off(player):
    player.settings.change(click_chords=False)
    player.on(A).flag(0, 0)
    click(player, 3)
    assert player.game.status == "playing"


@pytest.mark.parametrize("card", [False, True])
def test_a_middle_click_restarts_without_the_card_but_not_on_the_heels_of_its_chord(player, card):
    player.settings.change(end_dialog=card)
    player.on(A).flag(0, 1)
    for _ in range(2):
        click(player, 3, "middle")
        player.settle()
    assert player.game.status == "lost"
    player.wait(700)
    click(player, 3, "middle")
    assert (player.game.status, len(player.game.moves)) == (("lost", 3) if card else ("ready", 0))


def test_a_middle_press_from_before_the_end_does_not_restart(player):
    player.settings.change(end_dialog=False)
    player.on(A).controls.press("middle", 3)
    player.open(0, 0)
    player.controls.release("middle", 3)
    assert player.game.status == "lost"


def test_the_click_that_resumes_opens_nothing(player):
    player.on(A).do("pause")
    click(player, 0)
    assert (player.session.paused, player.game.status) == (False, "playing")


@pytest.mark.parametrize(
    ("start", "command", "end"),
    [
        (5, "left", 5), (4, "right", 4), (2, "up", 2), (12, "down", 12), (7, "down", 12),
        (7, "left_edge", 5), (7, "right_edge", 9), (12, "top_edge", 2), (2, "bottom_edge", 12),
        (0, "next_covered", 4), (7, "next_covered", 4), (12, "previous_covered", 4),
        (0, "next_number", 3), (9, "next_number", 3), (8, "previous_number", 3),
    ],
)  # fmt: skip
def test_arrows_stop_at_edges_and_jumps_find_work(player, start, command, end):
    player.on(WIDE, start=False).flag(0, 0)
    player.flag(2, 4)
    player.open(2, 0)
    player.session.scene.move_cursor(start)
    player.do(command)
    assert player.session.scene.cursor == end


def test_speech_says_what_shows_and_betrays_no_mine(player):
    scene = player.on(A).session.scene
    assert player.spoken[-1] == "opened 6 cells"
    assert [speech.name(scene, cell) for cell in (0, 1, 4)] == [
        "covered, row 1, column 1",
        "covered, row 1, column 2",
        "2, row 2, column 2",
    ]
    player.flag(0, 0)
    assert player.spoken[-1] == "flag, 1 mine left"
    assert speech.neighbourhood(scene, 3) == (
        "1, one flag, one hidden. flag: up. covered: up right. 2: right. blank: down, down right"
    )
    player.wait(4200)
    player.do("status")
    assert player.notices[-1] == "3 rows by 3 columns, 1 mine left, 1 safe cell left, 4 seconds"


def test_opening_one_number_says_what_it_touches(player):
    player.on(B).open(1, 2)
    assert player.spoken[-1] == "1, no flags, eight hidden"


def test_a_nonsensical_stored_setting_falls_back_alone():
    stored = {"theme": "neon", "animate": False, "rules": [0, 0, 0], "window": "x", "keys": 3}
    assert Settings.from_stored(stored) == Settings(animate=False, rules=PRESETS["standard"])
