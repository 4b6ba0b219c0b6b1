import pytest
from textual import events

from demine.terminal.keys import Keys
from tests.support import A, picture


class Typist:
    def __init__(self, player):
        self.player, self.keys, self.quits = player, Keys(player.page), []
        player.page.actions["quit"] = lambda: self.quits.append(True)
        player.on(A).session.scene.move_cursor(0)

    def press(self, *names, gap_ms=200):
        for name in names:
            self.keys.take(events.Key(name, " " if name == "space" else None))
            self.player.settle()
            self.player.wait(gap_ms)

    def hold(self, name):
        self.press(name, gap_ms=660)
        self.press(*[name] * 40, gap_ms=40)
        self.player.wait(200)


@pytest.fixture
def typist(player):
    return Typist(player)


@pytest.mark.parametrize("letter", ["f", "F", "\N{CYRILLIC SMALL LETTER A}", "φ", "Φ"])
def test_a_letter_goes_by_its_position_whatever_its_case(player, typist, letter):
    typist.press(letter)
    assert picture(player.game) == "FHH/121/000"


def test_a_capital_can_have_a_command_of_its_own(player, typist):
    player.settings.change(keys={"flag": "G", "right": ["Shift+F"]})
    typist.press("F", "g")
    assert picture(player.game) == "HFH/121/000"


def test_a_held_key_flags_once_and_two_presses_flag_twice(player, typist):
    typist.hold("f")
    assert len(player.game.moves) == 2
    typist.press("right", "f", "f")
    typist.press("right", "f", "f", "left", gap_ms=10)
    assert (picture(player.game), len(player.game.moves)) == ("FHH/121/000", 6)


def test_a_held_key_does_not_answer_nor_play_on_in_the_next_game(player, typist):
    typist.hold("enter")
    assert player.page.ending.asking
    typist.press("n")
    player.wait(2000)
    typist.hold("enter")
    assert (player.game.status, typist.quits) == ("ready", [])


@pytest.mark.parametrize("name", ["q", "й", "ctrl+c", "ctrl+q"])
def test_the_usual_keys_quit(typist, name):
    typist.press(name)
    assert typist.quits == [True]
