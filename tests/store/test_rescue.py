"""A damaged history: nothing that is left of it is lost, however the rescue goes."""

import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from demine.app.ports import Lane
from demine.core.errors import StoreError
from demine.store import connection, schema
from demine.store.backups import merging
from demine.store.backups.pages import Pages
from demine.store.sqlite_store import SqliteStore
from tests.pseudo_language import readable
from tests.store.histories import PAGE, contents, cut, fill, flipped, sql
from tests.support import ROOT, A, assert_refused, picture, run
from tests.world import hand_world

GAMES = 120


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    return fill(folder, GAMES).read_bytes(), contents(folder)


@pytest.fixture
def history(home, sound):
    home.mkdir()
    (home / "demine.sqlite3").write_bytes(sound[0])
    return home / "demine.sqlite3"


def afresh(home, data):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / "demine.sqlite3").write_bytes(data)


def without_first_page(path):
    path.write_bytes(bytes(PAGE) + path.read_bytes()[PAGE:])


def count(capsys):
    outcome = run(capsys, "history", "--json")
    assert outcome.status == 0
    return len(outcome.json)


@pytest.mark.parametrize("page_size", [512, PAGE, 65536])
def test_the_pages_give_the_rows_that_sqlite_does(tmp_path, page_size):
    dice = random.Random(1)
    numbers = [0, 1, -1, 200, -(2**20), 2**30, 2**40, -(2**63), None, 0.5, "é"]
    rows = [[dice.choice(numbers), dice.randbytes(int(1.05**size))] for size in range(240)]
    rows += [[0, bytes(size)] for size in range(page_size - 50, page_size)]
    with closing(sqlite3.connect(tmp_path / "file")) as db:
        db.executescript(f"PRAGMA page_size = {page_size}; CREATE TABLE t (a, b)")
        db.execute("PRAGMA secure_delete = OFF")
        db.executemany("INSERT INTO t VALUES (?, ?)", rows * 2)
        db.execute("DELETE FROM t WHERE rowid > ?", [len(rows)])
        db.commit()
    with open(tmp_path / "file", "rb") as file:
        assert sorted(Pages(file, page_size).rows(float)) == list(enumerate(rows, 1))


@pytest.mark.parametrize("version", [1, 2])
def test_a_flipped_bit_in_the_first_page_costs_no_game(home, capsys, version):
    path, games = fill(home, 8), contents(home)
    if version == 1:
        for table in ("rescues", "tries", "answers", "rushes", "lessons", "decisions", "traits"):
            sql(home, f"DROP TABLE {table}")
        sql(home, "DROP INDEX games_by_figures")
        sql(home, "PRAGMA user_version = 1")
    data = path.read_bytes()
    roots = [data.index(b"CREATE TABLE " + name) - 1 for name in (b"games", b"parts")]
    fields = [16, 18, 19, 20, 31, 35, 39, 47, 55, 59, 63, 71, 100, 104, *roots]
    bits = [byte * 8 + bit for byte in fields for bit in (0, 1, 4)]
    for bit in bits + random.Random(1).sample(range(PAGE * 8), 40):
        afresh(home, flipped(data, bit))
        assert contents(home) == games, divmod(bit, 8)
        fill(home, 1, first=8)
        assert count(capsys) == 9, divmod(bit, 8)


@pytest.mark.parametrize("filling", [b"\0", b"\xff", b"junk"])
def test_a_first_page_that_is_gone_costs_nothing(history, home, sound, capsys, filling):
    sql(home, """INSERT INTO settings VALUES ('theme', '"dark"')""")
    sql(home, "INSERT INTO drills VALUES ('2x1x1\n1H', '1-1', 2, 5)")
    history.write_bytes((filling * PAGE)[:PAGE] + history.read_bytes()[PAGE:])
    assert f"Games recovered from it: {GAMES}." in run(capsys, "stats").err
    assert contents(home) == sound[1]
    assert SqliteStore().settings() == {"theme": "dark"}
    assert [card.streak for card in SqliteStore().due_cards(9)] == [2]
    assert run(capsys, "stats").err == ""


def test_a_flipped_bit_anywhere_costs_at_most_the_games_of_its_page(home, sound, capsys):
    data, games = sound
    costs = []
    for bit in random.Random(2).sample(range(len(data) * 8), 40):
        afresh(home, flipped(data, bit))
        assert count(capsys) <= GAMES
        found = contents(home)
        costs.append(sum(found.get(name) != game for name, game in games.items()))
    assert sorted(costs)[-2] <= 1
    assert max(costs) <= 30


def test_a_cut_keeps_every_game_that_lies_before_it(home, sound, capsys):
    data, games = sound
    for size in [0, 1, 99, PAGE, *random.Random(3).sample(range(len(data)), 12)]:
        afresh(home, data[:size])
        assert "damaged" in run(capsys, "history").err
        found = contents(home)
        pages = (data[at : at + PAGE] for at in range(0, size - PAGE + 1, PAGE))
        whole_pages = b"".join(page for page in pages if page[0] == 13)  # those that hold rows
        # A game's row has its id just before its date, which the index of ids does not.
        assert found.keys() >= {
            name for name in games if name.encode() + b"\x65\x53" in whole_pages
        }
        assert all(game in (games[name], (games[name][0], None)) for name, game in found.items())


def test_with_an_automatic_backup_no_flip_or_cut_costs_a_game(history, home, sound, capsys):
    data, games = sound
    run(capsys, "stats")
    (backup,) = (home / "backups").iterdir()
    dice, an_id = random.Random(4), data.index(min(games).encode() + b"\x65\x53")
    damaged = [data[:size] for size in (0, *dice.sample(range(len(data)), 4))]
    # The second flip makes sure of a rescue: SQLite does not notice one inside a value.
    bits = [an_id * 8, (an_id + 35) * 8, *dice.sample(range(len(data) * 8), 12)]
    for each in damaged + [flipped(flipped(data, bit), 0) for bit in bits]:
        afresh(home, each)
        (home / "backups").mkdir()
        (home / "backups" / backup.name).write_bytes(data)
        assert count(capsys) == GAMES
        assert contents(home) == games


def test_a_rescue_that_is_interrupted_goes_on(history, home, sound, capsys, monkeypatch):
    without_first_page(history)
    put, calls = merging._put, iter(range(70))

    def put_until_interrupted(*arguments):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        put(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(merging, "_BATCH", 50)
        patch.setattr(merging, "_put", put_until_interrupted)
        outcome = run(capsys, "history")
    assert (outcome.status, "will go on" in outcome.err) == (130, True)
    assert sql(home, "SELECT count(*) FROM games") == [(50,)]
    assert f"Games recovered from it: {GAMES}." in run(capsys, "stats").err
    assert contents(home) == sound[1]


@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files as POSIX does")
@pytest.mark.parametrize("room", [0, 100_000])
def test_a_rescue_on_a_full_disk_goes_on_once_there_is_room(history, home, sound, capsys, room):
    without_first_page(history)
    code = (
        f"import resource as r, sys; r.setrlimit(r.RLIMIT_FSIZE, ({room}, {room}));"
        "from demine.cli.main import main; sys.exit(main(['stats']))"
    )
    done = subprocess.run([sys.executable, "-B", "-c", code], capture_output=True, text=True)
    assert ("will go on later" in done.stderr, "Traceback" in done.stderr) == (True, False)
    assert not list(home.glob(".*"))
    assert count(capsys) == GAMES
    assert contents(home) == sound[1]


def test_a_file_that_release_1_0_set_aside_is_rescued(home, capsys):
    home.mkdir()
    aside = home / "demine-damaged-20260101-120000-abcd.sqlite3"
    shutil.copy(ROOT / "tests/released/1.0/backup.sqlite3", aside)
    ((games,),) = sql(aside, "SELECT count(*) FROM games")
    without_first_page(aside)
    assert count(capsys) == games > 0


def test_the_window_plays_on_during_a_rescue_and_then_has_it_all(join, history, home):
    first = join().on(A)
    first.settings.change(theme="dark")
    first.close()
    without_first_page(history)
    world = hand_world()
    world.runner.held.add(Lane.CHORES)
    player = join(world=world)
    assert player.page.tasks.running.label == "Rescuing your games…"
    assert (player.game.status, player.warnings) == ("ready", [])
    job = player.page.tasks.running.job
    world.runner.held.clear()
    player.settle()
    assert job.fraction > 0
    assert (picture(player.game), player.settings.now.theme) == ("HHH/121/000", "dark")
    assert (len(player.history()), len(player.warnings)) == (GAMES + 1, 1)


def test_a_rescue_that_is_put_off_goes_on_at_the_next_start(join, history):
    without_first_page(history)
    world = hand_world()
    world.runner.held.add(Lane.CHORES)
    first = join(world=world)
    first.page.escape()
    world.runner.held.clear()
    first.on(A).open(0, 1)
    assert (len(first.history()), "next start" in first.notices[0]) == (1, True)
    first.close()
    assert len(join().history()) == GAMES + 1


def test_the_window_tries_a_failed_rescue_again(join, history, monkeypatch):
    without_first_page(history)
    prepare = connection._prepare

    def without_room(db):
        prepare(db)
        db.execute("PRAGMA max_page_count = 20")

    with monkeypatch.context() as patch:
        patch.setattr(connection, "_prepare", without_room)
        player = join()
        player.wait(60_000)
        assert ["disk is full" in warning for warning in player.warnings] == [True]
    player.wait(20_000)
    assert len(player.history()) == GAMES


def test_damage_during_a_game_costs_neither_that_game_nor_the_others(join, history):
    player = join().on(A)
    player.save()
    without_first_page(history)
    player.flag(0, 0)
    player.save()
    player.close()
    again = join()
    assert (picture(again.game), len(again.history())) == ("FHH/121/000", GAMES + 1)


@pytest.mark.parametrize("piped", [False, True])
def test_import_takes_what_is_left_of_any_damaged_file(tmp_path, home, sound, piped):
    (path := tmp_path / "unnamed").write_bytes(bytes(3 * PAGE) + sound[0][3 * PAGE :])
    command = [sys.executable, "-m", "demine", "import", "-" if piped else path]
    done = subprocess.run(command, input=path.read_bytes(), capture_output=True)
    assert done.returncode == 2
    assert f"{GAMES} games were recovered from it" in done.stderr.decode()
    assert contents(home) == sound[1]


def test_another_programs_database_is_not_imported(tmp_path, capsys):
    sql(tmp_path / "other", "CREATE TABLE t AS SELECT 'theme' AS a, '\"dark\"' AS b")
    assert_refused(run(capsys, "import", tmp_path / "other"), "not a demine database")
    assert SqliteStore().settings() == {}


def test_a_history_that_the_player_has_tidied_or_extended_is_not_damaged(history, home, capsys):
    for change in ("CREATE INDEX mine ON games (clicks)", "ANALYZE", "VACUUM", "DROP INDEX mine"):
        sql(home, change)
        assert run(capsys, "stats").err == ""


def test_the_next_version_is_not_taken_for_a_flipped_bit(history, home):
    sql(home, "CREATE TABLE notes (a)")
    sql(home, f"PRAGMA user_version = {schema.latest() + 1}")
    with pytest.raises(StoreError, match="newer release"):
        SqliteStore().count_games()


def test_every_version_has_tables_of_its_own():
    versions = [connection._objects_of(version) for version in range(schema.latest() + 1)]
    assert all(versions.count(objects) == 1 for objects in versions)


def test_what_a_rescue_says_is_translated(pseudo_language, history, home, capsys):
    run(capsys, "stats")
    cut(history)
    without_first_page(history)
    said = run(capsys, "stats").err
    (aside,) = home.glob("demine-damaged-*")
    assert said
    assert readable(said, aside) == []
