"""Backups: asked for and automatic, and what may come in from one."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from demine import formats
from demine.app.files.importing import import_paths
from demine.app.settings import Settings
from demine.store import owners, schema
from demine.store.backups import copies
from demine.store.sqlite_store import SqliteStore
from tests.store.histories import contents, cut, fill, sql
from tests.support import ROOT, A, assert_refused, run

RELEASED = ROOT / "tests/released/1.0"


@pytest.fixture
def backup(home, tmp_path, capsys):
    """A history of 100 games and its backup, with no automatic one to draw on."""
    fill(home, 100)
    run(capsys, "backup", tmp_path / "backup")
    shutil.rmtree(home / "backups")
    return tmp_path / "backup"


@pytest.fixture
def move(tmp_path, monkeypatch):
    def move(name):
        monkeypatch.setenv("DEMINE_HOME", str(tmp_path / name))
        return tmp_path / name

    return move


DAMAGE = {
    "cut": lambda home: cut(home / "demine.sqlite3"),
    "emptied": lambda home: cut(home / "demine.sqlite3", 0),
    "deleted": lambda home: os.remove(home / "demine.sqlite3"),
    "moves": lambda home: sql(home, "UPDATE parts SET data = substr(data, 2) WHERE game = 7"),
    "no moves": lambda home: sql(home, "DELETE FROM parts WHERE game = 7"),
    "its mines": lambda home: sql(home, "UPDATE games SET mines = 11 WHERE number = 7"),
    "its time": lambda home: sql(home, "UPDATE games SET time_ms = 5 WHERE number = 7"),
    "a row": lambda home: sql(home, "UPDATE games SET result = 'wOn' WHERE number = 7"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_backup_that_holds_what_the_history_lost_is_kept_until_imported(
    backup, home, capsys, damage
):
    games, kept = contents(home), backup.read_bytes()
    DAMAGE[damage](home)
    outcome = run(capsys, "backup", backup)
    assert (outcome.status, "import it first" in outcome.err) == (2, True)
    assert backup.read_bytes() == kept
    assert run(capsys, "import", backup).status == 0
    assert contents(home) == games
    assert run(capsys, "backup", backup, "--json").json[0]["games"] == 100


def test_it_is_kept_even_long_after_the_rescue(backup, home, capsys):
    cut(home / "demine.sqlite3")
    run(capsys, "stats")
    for aside in home.glob("demine-damaged-*"):
        aside.unlink()
    fill(home, 200, first=100)
    assert_refused(run(capsys, "backup", backup), "import it first")
    assert run(capsys, "backup", backup.with_name("another")).status == 0


def test_a_deleted_history_points_to_its_backups_and_spares_any_other(backup, home, capsys):
    run(capsys, "stats")
    (home / "demine.sqlite3").unlink()
    assert "Import that folder" in run(capsys, "stats").err
    fill(home, 1, first=100)
    assert_refused(run(capsys, "backup", backup), "import it first")
    assert run(capsys, "import", home / "backups", "--json").json[0]["added"] == 100


def test_damaged_moves_are_mended_before_a_backup_or_else_named_on_import(
    backup, home, move, capsys
):
    run(capsys, "stats")
    games = contents(home)
    for path in (home, backup):
        DAMAGE["moves"](path)
    run(capsys, "backup", backup.with_name("new"))
    move("one")
    assert "1 game from the backup cannot be replayed" in run(capsys, "import", backup).err
    run(capsys, "import", backup.with_name("new"))
    assert contents(home.with_name("one")) == games


def test_no_file_of_the_history_is_replaced_by_a_backup(backup, home, capsys):
    cut(home / "demine.sqlite3")
    run(capsys, "stats")
    for path in (*home.glob("demine-damaged-*"), home / "demine.sqlite3-wal"):
        assert_refused(run(capsys, "backup", path), "the history itself")
    assert run(capsys, "import", home).status == 0


def test_the_draft_of_a_backup_that_was_killed_goes_with_a_later_one(backup, capsys):
    (draft := backup.with_name(".demine-0123abcd.part")).touch()
    os.utime(draft, (0, 0))
    run(capsys, "backup", backup)
    assert not draft.exists()


def test_after_damage_a_newer_releases_backup_is_kept_unread(backup, home, capsys):
    sql(backup, "PRAGMA user_version = 999")
    cut(home / "demine.sqlite3")
    run(capsys, "stats")
    assert_refused(run(capsys, "backup", backup), "newer release")


def test_a_sound_history_replaces_any_file(backup, move, capsys):
    fill(move("elsewhere"), 2, first=500)
    (notes := backup.with_name("notes")).write_text("not a backup")
    for path in (backup, notes):
        assert run(capsys, "backup", path).status == 0
        assert sql(path, "SELECT count(*) FROM games") == [(2,)]


@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files as POSIX does")
def test_a_backup_that_fails_leaves_no_file(home, tmp_path):
    fill(home, 100)
    (folder := tmp_path / "disk").mkdir()
    code = (
        "import resource as r, sys; r.setrlimit(r.RLIMIT_FSIZE, (9000, 9000));"
        "from demine.cli.main import main; sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-B", "-c", code, "backup", folder / "backup"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "cannot be written" in done.stderr) == (2, True)
    assert [*folder.iterdir(), *(home / "backups").iterdir()] == []


def a_day_passes(home):
    for path in (home / "backups").iterdir():
        os.utime(path, (time.time() - 90_000,) * 2)


def sizes(home):
    return [sql(Path(path), "SELECT count(*) FROM games")[0][0] for path in copies.automatic(home)]


def test_automatic_backups_are_made_daily_and_rotated(home, capsys):
    run(capsys, "stats")
    assert not home.exists()
    for day in range(6):
        for game in (2 * day, 2 * day + 1):
            fill(home, 1, first=game)
            run(capsys, "stats")
        (home / "backups" / "my own.sqlite3").touch()
        a_day_passes(home)
    assert sizes(home) == [11, 9, 7, 5]
    assert (home / "backups" / "my own.sqlite3").exists()


def test_automatic_backups_are_bounded_in_size(home, capsys, monkeypatch):
    monkeypatch.setattr(copies, "MOST_BYTES", 2.5 * fill(home, 1).stat().st_size)
    for game in range(1, 5):
        run(capsys, "stats")
        a_day_passes(home)
        fill(home, 1, first=game)
    assert sizes(home) == [4, 3]


def test_the_window_makes_one_after_a_game(player, home):
    player.wait(5000)
    player.on(A).open(0, 1)
    player.wait(5000)
    assert sizes(home) == [1]


def test_damage_inside_a_game_is_mended_before_it_is_backed_up(home, capsys):
    fill(home, 10)
    games = contents(home)
    run(capsys, "stats")
    a_day_passes(home)
    DAMAGE["moves"](home)
    run(capsys, "stats")
    assert (contents(home), sizes(home)) == (games, [10, 10])


def test_a_migration_is_preceded_by_a_backup(home):
    shutil.copytree(RELEASED / "home", home)
    games = SqliteStore().count_games()
    (before,) = (home / "backups").iterdir()
    assert (sql(before, "PRAGMA user_version"), sizes(home)) == ([(1,)], [games])
    assert sql(home, "PRAGMA user_version") == [(schema.latest(),)]


def test_a_migration_that_keeps_failing_makes_one_backup(home, monkeypatch, capsys):
    shutil.copytree(RELEASED / "home", home)
    migrate = schema.migrate

    def without_room(db, *version):
        if db.execute("PRAGMA database_list").fetchone()[2]:
            raise OSError("no room")
        migrate(db, *version)

    monkeypatch.setattr(schema, "migrate", without_room)
    assert [run(capsys, "stats").status for _ in range(2)] == [0, 0]
    assert len(sizes(home)) == 1


def test_without_that_backup_an_old_history_is_read_but_not_migrated(home, capsys):
    shutil.copytree(RELEASED / "home", home)
    (home / "backups").write_text("a file where the folder should be")
    before = (home / "demine.sqlite3").read_bytes()
    expected = json.loads((RELEASED / "expected.json").read_text("utf-8"))
    assert len(run(capsys, "history", "--json").json) == len(expected["history"])
    assert (home / "demine.sqlite3").read_bytes() == before


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("through_a_backup", [False, True])
def test_a_game_and_its_replay_count_once(player, tmp_path, move, capsys, order, through_a_backup):
    player.on(A).wait(5000)
    player.open(0, 1)
    (original,), attempt = player.history(), player.session.attempt
    replay = tmp_path / "game.evf"
    replay.write_bytes(formats.write(formats.replay_of(attempt.record(), 5000), ".evf"))
    run(capsys, "backup", tmp_path / "played")
    if through_a_backup:
        move("between")
        run(capsys, "import", "--mine", replay)
        run(capsys, "backup", replay := tmp_path / "imported")
    move("elsewhere")
    files = [replay, tmp_path / "played"][::order]
    (report,) = run(capsys, "import", "--mine", *files, "--json").json
    assert (report["added"], report["duplicates"]) == (1, 1)
    assert SqliteStore().newest_games() == [original]


def test_two_games_that_went_alike_stay_two(player, tmp_path, move, capsys):
    for _ in range(2):
        player.on(A).open(0, 1)
    player.close()
    run(capsys, "backup", tmp_path / "both")
    assert len(set(sql(tmp_path / "both", "SELECT fingerprint FROM games"))) == 1
    move("elsewhere")
    assert run(capsys, "import", tmp_path / "both", "--json").json[0]["added"] == 2


def test_a_replay_that_release_1_0_misread_is_mended_by_importing_it_again(
    player, move, tmp_path, capsys
):
    player.on(A).open(0, 1)
    record = player.session.attempt.record()
    move("elsewhere")
    for name, assisted in (("Müller".encode("latin-1").decode("gbk"), False), ("Müller", True)):
        replay = formats.replay_of(record, 0, name, assisted=assisted)
        (tmp_path / "game").write_bytes(formats.write(replay, ".evf"))
        run(capsys, "import", tmp_path / "game")
    assert [(game.player, game.assisted) for game in SqliteStore().newest_games()] == [
        ("Müller", True)
    ]


@pytest.mark.parametrize(
    "change",
    [
        "time_ms = -5",
        "time_ms = 1 << 62",
        "bbbv = 82",
        "clicks = 'x'",
        "moves = -1",
        "seed = 'x'",
        "id = ''",
        "in_progress = 1",
        "solved_bbbv = bbbv + 1",
    ],
)
def test_a_game_with_a_senseless_figure_is_not_imported(backup, move, capsys, change):
    sql(backup, f"UPDATE games SET {change} WHERE number = 1")
    move("elsewhere")
    outcome = run(capsys, "import", backup, "--json")
    assert_refused(outcome, "1 game in this backup could not be read")
    assert outcome.json[0]["added"] == 99


def test_a_backups_text_cannot_steer_the_terminal(backup, move, home, capsys):
    steer = "\x1b]0;x\x07\x9b2J"
    for path in (backup, home):  # release 1.0 let such rows into a history
        sql(path, "UPDATE games SET id = ?, player = ?1, source = ?1 WHERE number = 1", steer)
        sql(path, "INSERT INTO lapses SELECT id, 9, ?, 1, 5 FROM games", steer)
        sql(path, "INSERT INTO drills VALUES ('2x1x1\n1H', ?, 0, 0)", steer)
        sql(path, "UPDATE games SET reviewed = 1")
    for name in ("home", "elsewhere"):
        move(name)
        run(capsys, "import", backup)
        printed = run(capsys, "stats", "--patterns").out + run(capsys, "history").out
        drills = [card.pattern for card in SqliteStore().due_cards(1)]
        assert "".join([*printed.split("\n"), *drills]).isprintable()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("window", "[8, 8, 99999999999, 500]"),
        ("window", "[8, 8, 500, -1]"),
        ("window", "[8, 8, 1e999, 500]"),
        ("keys", '{"flag": "\\u001b[2J", "open": 5}'),
        ("keys", "[1]"),
        ("player_name", "5"),
        ("rules", "[" * 100_000),
    ],
    ids=lambda value: value[:20],
)
def test_a_senseless_setting_from_a_backup_is_ignored(backup, move, join, capsys, name, value):
    sql(backup, "INSERT INTO settings VALUES (?, ?)", name, value)
    move("elsewhere")
    assert run(capsys, "import", backup).status == 0
    player = join()
    assert (player.settings.now, player.warnings) == (Settings(), [])


def another_process_finds_a_free_game():
    code = (
        "from demine.store.sqlite_store import SqliteStore as S;"
        "print(len(list(S().claim_saved_games(None))))"
    )
    return int(subprocess.check_output([sys.executable, "-c", code])) > 0


def test_importing_the_data_folder_keeps_the_live_game_locked(player, home):
    player.on(A).save()
    (home / "demine.log").write_text("a fault")
    report = import_paths(player.store, [str(home.parent)], own=False, progress=float)
    assert (report.added, report.duplicates, report.failures) == (0, 1, [])
    for lock in (home / "locks").iterdir():
        lock.read_bytes()  # as a file dialog may
    assert not another_process_finds_a_free_game()
    player.close()
    assert another_process_finds_a_free_game()


def test_the_lock_that_windows_uses_is_held_until_released(home, monkeypatch):
    monkeypatch.setattr(owners.sys, "platform", "win32")
    owner = owners.Owner(str(home))
    assert owners.is_running(str(home), owner.hold())
    owner._lock.close()
    assert not owners.is_running(str(home), owner.name)
