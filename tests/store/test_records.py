import csv
import io
import re
import shutil
from dataclasses import replace

import pytest

from demine import formats
from demine.app.play.choice.launch import Launch
from demine.cli.main import COMMANDS, main
from demine.core.rules import PRESETS, Rules
from tests.pseudo_language import readable
from tests.support import A, assert_refused, run, shared


def play(player, preset, *, won, seconds, mode="classic", hinted=False):
    """Play a seeded game, which its first click does not win. Returns the remark on it."""
    seed = len(player.ends)
    player.launch(Launch(replace(PRESETS[preset], mode=mode), seed=seed))
    if hinted:
        player.session.mark_assisted()
    player.finish(won=won, after_ms=seconds * 1000)
    player.save()
    return player.page.ending.remark


def stats(capsys):
    return {(line["preset"], line["mode"]): line for line in run(capsys, "stats", "--json").json}


def replay_file(player, path, name):
    attempt = player.session.attempt
    replay = formats.replay_of(attempt.record(), attempt.stopwatch.elapsed_ms, name)
    path.write_bytes(formats.write(replay, path.suffix))
    return path


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """Move to a fresh install."""
    return lambda: monkeypatch.setenv("DEMINE_HOME", str(tmp_path / "elsewhere"))


def test_levels_and_modes_are_kept_apart_and_losses_have_no_time(player, capsys):
    assert "First win" in play(player, "beginner", won=True, seconds=20)
    assert "20.0 s behind your best" in play(player, "beginner", won=True, seconds=40)
    play(player, "beginner", won=False, seconds=3)
    play(player, "expert", won=True, seconds=200)
    play(player, "beginner", won=True, seconds=5, mode="no-guess")
    found = stats(capsys)
    keys = ("played", "won", "best_ms", "average_ms", "streak", "best_streak")
    assert [found["beginner", "classic"][key] for key in keys] == [3, 2, 20_000, 30_000, 0, 2]
    assert found["expert", "classic"]["best_ms"] == 200_000
    assert found["beginner", "no-guess"]["best_ms"] == 5000
    assert "Beginner            3       2    67%       20.000 s" in run(capsys, "stats").out


def test_assisted_games_repeats_and_first_click_wins_set_no_record(player, capsys):
    play(player, "beginner", won=True, seconds=50)
    player.do("retry")
    player.finish(won=True)
    player.save()
    player.launch(Launch(PRESETS["beginner"], seed=0))
    player.finish(won=True)
    assert "sets no record" in play(player, "beginner", won=True, seconds=1, hinted=True)
    player.page.chooser.choose(Rules(3, 3, 0))
    player.open(0, 0)
    assert [entry.ranked for entry in player.history()] == [False] * 4 + [True]
    found = stats(capsys)
    keys = ("won", "best_ms", "streak", "best_streak")
    assert [found["beginner", "classic"][key] for key in keys] == [4, 50_000, 0, 1]
    assert found[None, "classic"]["best_ms"] is None


def test_the_summary_counts_wasted_clicks(player):
    player.on(A).open(2, 2)
    player.wait(4000)
    player.open(0, 1)
    summary = player.page.ending.summary
    player.page.details.toggle()
    figures = (*summary.figures, *player.page.details.figures)
    assert {figure.label: figure.value for figure in figures}.items() >= {
        "Exact time": "4.000 s",
        "3BV": "2",
        "3BV/s": "0.50",
        "Clicks": "3",
        "Efficiency": "67%",
        "Effective": "2",
        "Correct": "67%",
        "Style": "No flags",
    }.items()


def test_a_backup_restores_everything_once(player, join, tmp_path, capsys, elsewhere):
    play(player, "beginner", won=True, seconds=20)
    play(player, "expert", won=False, seconds=9)
    player.settings.change(theme="dark")
    player.on(A).close()
    before = [run(capsys, *command).out for command in (["stats"], ["history", "--csv"])]
    assert len(before[1].splitlines()) == 4
    assert run(capsys, "backup", tmp_path / "all", "--json").json[0]["games"] == 3
    elsewhere()
    for added in (3, 0):
        (report,) = run(capsys, "import", tmp_path / "all", "--json").json
        assert (report["added"], report["duplicates"]) == (added, 3 - added)
        assert [
            run(capsys, *command).out for command in (["stats"], ["history", "--csv"])
        ] == before
    resumed = join()
    assert (resumed.game.status, resumed.settings.now.theme) == ("playing", "dark")


def test_a_game_finished_on_another_machine_replaces_the_unfinished_copy(
    player, join, home, tmp_path, capsys, elsewhere, monkeypatch
):
    player.on(A).close()
    shutil.copytree(home, tmp_path / "elsewhere")
    finisher = join()
    finisher.do("pause")
    finisher.open(0, 1)
    finisher.close()
    run(capsys, "backup", tmp_path / "all")
    elsewhere()
    run(capsys, "import", tmp_path / "all")
    assert [game["result"] for game in run(capsys, "history", "--json").json] == ["won"]


def test_a_backup_never_overwrites_the_history_or_half_writes(player, home, tmp_path, capsys):
    player.on(A).close()
    assert_refused(run(capsys, "backup", home / "demine.sqlite3"), "the history itself")
    assert_refused(run(capsys, "backup", tmp_path / "no" / "folder"), "cannot be written")
    run(capsys, "backup", tmp_path / "all")
    (tmp_path / "cut").write_bytes((tmp_path / "all").read_bytes()[:5000])
    assert_refused(run(capsys, "import", tmp_path / "cut"), "this backup cannot be read")
    assert len(player.history()) == 1


def test_importing_a_folder_keeps_the_good_skips_twins_and_lists_the_bad(
    player, tmp_path, capsys, elsewhere
):
    folder = tmp_path / "replays"
    (folder / "inner").mkdir(parents=True)
    play(player, "beginner", won=True, seconds=20)
    replay_file(player, folder / "game.evf", "Player")
    replay_file(player, folder / "inner" / "same.rawvf", "Player")
    (folder / "notes.txt").write_text("not a replay")
    elsewhere()
    outcome = run(capsys, "import", folder)
    assert_refused(outcome, "notes.txt")
    assert outcome.out.startswith("Added 1 game. Skipped 1 duplicate.")
    assert run(capsys, "history", "--json").json[0]["imported"]
    assert stats(capsys) == {}
    run(capsys, "import", "--mine", folder / "game.evf")
    assert stats(capsys)["beginner", "classic"]["best_ms"] == 20_000


def test_an_exported_game_is_not_imported_back_as_another(player, tmp_path, capsys):
    play(player, "beginner", won=True, seconds=20)
    path = replay_file(player, tmp_path / "game.evf", "")
    assert run(capsys, "import", "--mine", path, "--json").json[0]["duplicates"] == 1


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@x", "a;=1", "\x1b[2J=1", "'; DROP TABLE games"]
)
def test_names_stay_text_in_csv_and_in_the_terminal(player, tmp_path, capsys, name):
    player.on(A).open(0, 1)
    run(capsys, "import", replay_file(player, tmp_path / "game.evf", name))
    text = run(capsys, "history", "--csv").out
    cells = [
        cell
        for mark in ",;"
        for row in csv.reader(io.StringIO(text), delimiter=mark)
        for cell in row
    ]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert "\x1b" not in text + run(capsys, "history").out
    assert name[-2:] in text


def test_every_sample_replay_can_be_imported_and_reviewed_from_the_history(capsys):
    files = sorted(shared("replays").glob("*-[0-9][0-9].*"))
    (report,) = run(capsys, "import", "--mine", *files, "--json").json
    assert (report["added"] + report["duplicates"], report["failed"]) == (50, [])
    costs = run(capsys, "stats", "--patterns", "--json").json
    assert sum(cost["games_lost"] for cost in costs) > 0


def test_streaks_follow_the_dates_not_the_order_of_importing(player, capsys):
    for date, won in ((3000, True), (1000, True), (4000, True), (2000, False)):
        player.launch(Launch(PRESETS["beginner"], seed=date))
        player.open(4, 4)
        player.session.attempt.started_at = date
        player.finish(won=won)
    player.save()
    assert stats(capsys)["beginner", "classic"]["streak"] == 2


def test_a_backup_is_never_printed_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert_refused(run(capsys, "backup", "-"), "not text")


def test_no_output_of_the_historys_commands_bypasses_the_catalogue(
    pseudo_language, player, home, tmp_path, capsys
):
    words = [
        "stats",
        "stats --patterns",
        "history",
        "history --removed",
        "forget 0",
        "daily --date 0",
        "puzzle --rating -1",
        "--version",
        "--terminal",
        "history --csv --json",
    ]
    outcomes = [run(capsys, *each.split()) for each in words]
    play(player, "beginner", won=True, seconds=20, mode="no-guess", hinted=True)
    player.on(A).open(0, 0)
    replay = replay_file(player, tmp_path / "game.evf", "Ж")
    player.on(A).close()
    backup, missing = tmp_path / "all", tmp_path / "cut"
    outcomes += [run(capsys, "backup", backup), run(capsys, "backup", home / "demine.sqlite3")]
    missing.write_bytes(b"")
    outcomes.append(run(capsys, "import", "--mine", replay, backup, missing))
    outcomes += [run(capsys, *each.split()) for each in words]
    ids = [entry.id for entry in player.store.newest_games()]
    for command in ("disown", "forget", "forget --undo", "forget --undo"):
        outcomes.append(run(capsys, *command.split(), *ids))
    outcomes += [run(capsys, "export", each, backup.with_suffix(".evf")) for each in ids]
    commands = "stats history backup import watch export forget disown daily puzzle"
    for command in ([], *([each] for each in commands.split())):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
    helps = re.sub(r"--[\w-]+|\{.*?\}", "", capsys.readouterr().out)
    names = [
        backup.with_suffix(".evf"),
        *ids,
        *(each[:10] for each in ids),
        backup,
        missing,
        home / "demine.sqlite3",
        *COMMANDS,
        *formats.WRITABLE,
        "standard",
        "classic",
    ]
    texts = [helps, *(outcome.out + outcome.err for outcome in outcomes)]
    assert [word for text in texts for word in readable(text, *names)] == []
