import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from demine.app.play.choice.launch import Launch
from demine.core.errors import StoreError
from demine.core.rules import PRESETS, Rules
from demine.store import connection, database, schema
from tests.store.histories import sql
from tests.support import A, grid_of, picture, run


def test_a_game_comes_back_paused_even_after_a_taken_back_loss(join):
    first = join().on(A)
    first.settings.change(questions=True, theme="dark")
    first.open(0, 0)
    first.do("undo")
    first.do("flag")
    first.do("flag")
    first.flag(0, 2)
    first.wait(7500)
    first.close()

    second = join()
    session = second.session
    assert (session.paused, second.game.status) == (True, "playing")
    assert second.game.board.cells == first.game.board.cells
    assert (session.attempt.assisted, second.settings.now.theme) == (True, "dark")
    second.do("pause")
    second.wait(500)
    second.open(0, 1)
    assert [(entry.result, entry.time_ms) for entry in second.history()] == [("won", 8000)]


def test_a_fair_game_comes_back_with_its_rescues(join):
    first = join(Launch(Rules(4, 4, 8, "any", "fair"), first_click_given=True, seed=1))
    laid = first.game.grid
    first.open(*divmod(laid.layout.index(1), 4))
    first.close()
    second = join()
    assert laid != second.game.grid == first.game.grid
    assert second.game.record() == first.game.record()


def test_a_game_that_never_started_is_not_stored_and_an_abandoned_one_is_not_won(player):
    player.flag(0, 0)
    player.do("new")
    assert player.history() == []
    player.on(A).do("new")
    assert [(entry.result, entry.in_progress) for entry in player.history()] == [
        ("unfinished", False)
    ]


def test_asking_for_another_board_keeps_the_saved_game(join):
    join().on(A).close()
    for launch in (Launch(PRESETS["expert"]), Launch(board=(grid_of(A), -1))):
        other = join(launch)
        assert other.game.status == "ready"
        other.close()
    assert picture(join().game) == "HHH/121/000"


def test_two_windows_keep_their_own_games_and_settings(join):
    first = join().on(A)
    first.save()
    second = join()
    assert second.game.status == "ready"
    first.settings.change(theme="dark")
    second.settings.change(animate=False)
    second.on(A).flag(0, 0)
    first.flag(0, 2)
    first.close()
    second.close()
    again = [join(), join()]
    assert {picture(player.game)[:3] for player in again} == {"FHH", "HHF"}
    settings = again[0].settings.now
    assert (settings.theme, settings.animate) == ("dark", False)


@pytest.mark.parametrize("damage", ["not a database", "zeroed", "another program's"])
def test_a_damaged_database_is_set_aside_and_the_player_is_told_where(join, home, damage):
    join().on(A).close()
    path = home / database.FILE_NAME
    if damage == "another program's":
        sql(home, "PRAGMA application_id = 7")
    else:
        data = path.read_bytes()
        path.write_bytes(
            b"junk" * 99 if damage != "zeroed" else data[:100] + bytes(len(data) - 100)
        )
    damaged = path.read_bytes()
    player = join().on(A)
    assert len(player.history()) == (2 if damage == "another program's" else 1)
    (aside,) = home.glob("demine-damaged-*")
    assert aside.read_bytes() == damaged
    assert [str(aside) in warning for warning in player.warnings] == [True]


def test_what_can_be_read_of_a_damaged_database_is_recovered(player, home, capsys):
    for _ in range(3):
        player.on(A).open(0, 1)
    player.close()
    ((page,),) = sql(home, "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_kind'")
    with open(home / database.FILE_NAME, "r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    outcome = run(capsys, "stats", "--json")
    assert "Games recovered from it: 3" in outcome.err
    assert outcome.json[0]["won"] == 3


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE parts SET data = x'00' WHERE game = 2",
        "UPDATE games SET rows = 'x' WHERE number = 2",
    ],
)
def test_one_unreadable_game_costs_no_other(join, home, capsys, damage):
    first = join().on(A)
    first.open(0, 1)
    first.on(A).close()
    sql(home, damage)
    second = join()
    assert second.game.status == "ready"
    assert "won" in [entry.result for entry in second.history()]
    assert ["could not be resumed" in warning for warning in second.warnings] == [True]
    assert run(capsys, "stats", "--json").json[0]["won"] == 1


def test_a_database_from_a_newer_release_is_left_untouched(join, home, capsys):
    join().on(A).close()
    sql(home, "PRAGMA user_version = 999")
    before = (home / database.FILE_NAME).read_bytes()
    player = join().on(A)
    player.open(0, 1)
    player.close()
    player.settle()
    assert ["newer release" in warning for warning in player.warnings] == [True]
    assert run(capsys, "history").status == 2
    assert (home / database.FILE_NAME).read_bytes() == before


def test_a_folder_that_cannot_be_written_gives_one_warning_and_saving_catches_up(join, home):
    home.write_text("a file where the folder should be")
    player = join()
    for _ in range(2):
        player.on(A).open(0, 1)
        player.save()
    player.settle()
    assert ["You can play on" in warning for warning in player.warnings] == [True]
    home.unlink()
    assert len(player.on(A).history()) == 3


def test_a_full_disk_gives_one_warning_and_loses_no_earlier_game(player, monkeypatch):
    player.on(A).open(0, 1)
    player.save()
    prepare = connection._prepare

    def without_room(db):
        prepare(db)
        db.execute("PRAGMA max_page_count = 1")  # SQLite raises this to the file's present size

    monkeypatch.setattr(connection, "_prepare", without_room)
    player.page.chooser.choose(Rules(300, 300, 30_000))
    player.finish(won=False)
    assert [entry.result for entry in player.history()] == ["won"]
    assert ["disk is full" in warning for warning in player.warnings] == [True]
    assert player.game.status == "lost"


def test_a_migration_is_applied_once_and_wholly_or_not_at_all(player, home, monkeypatch):
    player.on(A).close()
    released = list(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, "CREATE TABLE notes (a); SELECT fault"])
    with pytest.raises(StoreError):
        player.history()
    assert sql(home, "PRAGMA user_version") == [(len(released),)]
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, "CREATE TABLE notes (a)"])
    assert len(player.history()) == len(player.history()) == 1
    assert sql(home, "PRAGMA user_version") == [(len(released) + 1,)]


def test_a_version_1_database_opens_whole(join, home):
    """The dump is never made again: it stands for what players already have."""
    home.mkdir()
    with closing(sqlite3.connect(home / database.FILE_NAME)) as db:
        db.executescript((Path(__file__).parent / "version_1.sql").read_text())
    player = join()
    assert (picture(player.game), player.session.attempt.stopwatch.elapsed_ms) == (
        "FHH/121/000",
        2500,
    )
    assert list(player.session.attempt.pointer) == [2500, 8, 8]
    assert [(entry.result, entry.time_ms, entry.ranked) for entry in player.history()] == [
        ("unfinished", 2500, False),
        ("won", 20_000, True),
    ]
    settings = player.settings.now
    assert (settings.theme, settings.keys, settings.rules.mode) == ("dark", {"flag": "G"}, "fair")


def test_a_mode_chosen_during_a_game_still_follows_it_after_a_restart(join):
    first = join(Launch(PRESETS["standard"], seed=1))
    first.open(3, 3)
    first.do("mode", "fair")
    first.close()
    second = join()
    assert (second.game.rules.mode, second.page.chooser.rules.mode) == ("classic", "fair")
