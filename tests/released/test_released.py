"""Whatever a released version stored opens, whole."""

import json
import shutil
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

import pytest

from demine import Game
from demine.coach.patterns import PATTERNS
from demine.core.layouts import parse_code
from demine.store.sqlite_store import SqliteStore
from tests.support import grid_of, picture, run

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=["data folder", "backup"])
def arrival(request):
    return request.param


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def expected(request, arrival, home, capsys):
    """Put a release's data in place, and return what that release made of it."""
    if arrival == "backup":
        assert run(capsys, "import", request.param / "backup.sqlite3").status == 0
    else:
        shutil.copytree(request.param / "home", home)
    return json.loads((request.param / "expected.json").read_text("utf-8"))


def as_released(found, released):
    """Leave out the keys that later releases have added."""
    return [{key: line[key] for key in old} for line, old in zip(found, released, strict=True)]


def test_the_commands_report_what_the_release_did(expected, capsys):
    history = run(capsys, "history", "--json").json
    for line in (*history, *expected["history"]):
        line["date"] = datetime.fromisoformat(line["date"])  # the same moment in any time zone
    assert as_released(history, expected["history"]) == expected["history"]
    for name, command in (("stats", ["stats"]), ("patterns", ["stats", "--patterns"])):
        assert as_released(run(capsys, *command, "--json").json, expected[name]) == expected[name]


def test_every_game_replays_and_its_board_code_opens(expected):
    for game_id, wanted in expected["games"].items():
        record = SqliteStore().load_game(game_id).record
        game, layout = Game.from_record(record), grid_of(wanted["layout"])
        assert (len(record.moves), list(record.pointer)) == (wanted["moves"], wanted["pointer"])
        assert (picture(game), game.grid) == (wanted["position"], layout)
        assert parse_code(wanted["code"]) == (layout, wanted["start"])


def test_the_saved_game_the_settings_and_the_drills_come_back(expected, join):
    player = join()
    attempt, saved = player.session.attempt, expected["saved_game"]
    assert (attempt.id, attempt.stopwatch.elapsed_ms) == (saved["id"], saved["time_ms"])
    assert list(player.game.board.cells) == saved["cells"]
    settings = player.settings.now._asdict()
    settings |= {"window": list(settings["window"]), "rules": asdict(settings["rules"])}
    passed = expected["settings"]["lessons_passed"]  # the lessons have a table of their own now
    assert player.store.practice.lessons() == set(PATTERNS[:passed]) != set()
    settings["lessons_passed"] = passed
    assert as_released([settings], [expected["settings"]]) == [expected["settings"]]
    assert [card._asdict() for card in player.store.due_cards(1e12)] == expected["drills"]
    player.settle()
    assert player.warnings == []


def test_settings_are_still_stored_as_the_release_stored_them(expected, join, home, monkeypatch):
    released, stored = join().settings.now, SqliteStore().settings()
    del stored["lessons_passed"]  # it is read, but no longer written
    monkeypatch.setenv("DEMINE_HOME", str(home.with_name("another")))
    player = join()
    player.settings.change(**{name: getattr(released, name) for name in stored})
    player.save()
    assert player.store.settings() == stored | {"opening_first": True}


def test_a_player_of_the_release_keeps_the_presets_safe_first_click(expected, join):
    player = join()
    player.page.chooser.choose_first_click(None)
    player.do("mode", "classic")
    player.do("preset", "standard")
    player.open(7, 7)
    player.close()
    for each in (player, join()):
        each.do("new")
        assert each.game.rules.first_click == "safe"
