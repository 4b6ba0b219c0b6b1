import pytest

from demine import Position, formats
from demine.app.files.opening import Opener
from demine.app.files.writing import FileWriter
from demine.app.play.choice.launch import Launch
from demine.core.rules import PRESETS
from tests.support import A, D, grid_of


@pytest.fixture
def opener(player):
    opener = Opener(player.page)
    opener.did = []
    for name in ("replay_opened", "position_opened", "asked_whose", "imported", "failed"):
        getattr(opener, name).connect(lambda *what, name=name: opener.did.append((name, what[0])))
    return opener


def test_a_replay_is_watched_and_a_position_is_studied(player, opener, tmp_path):
    player.on(D).open(0, 0)
    FileWriter(player.page).export(player.page, str(tmp_path / "game.evf"))
    player.settle()
    opener.receive([str(tmp_path / "game.evf")], "ignored")
    player.settle()
    opener.receive([], "3x3x2\nHHH\n121\n000")
    player.settle()
    assert [name for name, _ in opener.did] == ["replay_opened", "position_opened"]
    assert opener.did[1][1] == Position.parse("3x3x2\nHHH\n121\n000")


def test_a_board_is_played_sets_no_record_and_keeps_the_game_before(player, opener):
    player.on(D)
    opener.receive([], A.replace("/", "\n"))
    player.settle()
    assert (player.game.grid, player.session.attempt.known_board) == (grid_of(A), True)
    assert [entry.in_progress for entry in player.history()] == [True]


def test_a_board_that_cannot_be_played_is_refused_and_changes_nothing(player, opener):
    game = player.on(A).game
    opener.receive([], "**\n**")
    player.settle()
    ((name, text),) = opener.did
    assert (name, "needs one safe cell" in text, player.game) == ("failed", True, game)


def test_a_backup_is_imported_at_once_but_a_folder_needs_to_know_whose(player, opener, tmp_path):
    FileWriter(player.on(A).page).back_up(str(tmp_path / "all"))
    for path in (tmp_path / "all", tmp_path):
        player.settle()
        opener.open_paths([str(path)])
    player.settle()
    assert [name for name, _ in opener.did] == ["imported", "asked_whose"]
    assert opener.did[0][1].duplicates == 1


def test_an_export_during_a_game_costs_its_record_only_if_it_shows_the_mines(join, tmp_path):
    player = join(Launch(PRESETS["expert"], seed=1))
    player.open(3, 4)
    writer = FileWriter(player.page)
    for name, known in (("now.mine", False), ("no/folder.txt", False), ("now.txt", True)):
        writer.export(player.page, str(tmp_path / name))
        player.settle()
        assert player.session.attempt.known_board == known
    assert formats.read((tmp_path / "now.mine").read_bytes()) == player.game.position()


def test_a_code_copied_after_the_end_costs_nothing(join):
    player, codes = join(Launch(PRESETS["beginner"], seed=1)), []
    player.page.sharing.copied.connect(codes.append)
    player.do("copy_code")
    player.finish(won=True)
    player.do("copy_code")
    assert (len(codes), player.history()[0].ranked) == (1, True)


def test_a_pasted_position_without_a_total_asks_for_one(player, opener):
    questions = []
    opener.asked_mines.connect(questions.append)
    opener.receive([], "  1xx\n112xx\nxxxxx")
    player.settle()
    assert (opener.did, questions[0].most) == ([], 11)
    questions[0].answer(3)
    player.settle()
    assert opener.did == [("position_opened", Position.parse("5x3x3\n001HH\n112HH\nHHHHH"))]


def test_an_unusual_reading_of_a_paste_is_told(player, opener):
    opener.receive([], "3x2x2\n...\n121")
    player.settle()
    assert player.notices == ["The pasted text: '.' was read as a covered cell."]
