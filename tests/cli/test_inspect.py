import io
import json

import pytest

from tests.formats import samples
from tests.formats.samples import BOARDS, REPLAYS
from tests.support import assert_refused, run, shared


def saved(folder, name, data):
    (folder / name).write_bytes(data)
    return folder / name


def cells_with(letter, rows):
    return [[r, c] for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == letter]


def test_a_replay_is_told_by_content_and_described(capsys, tmp_path):
    path = saved(tmp_path, "game.mbf", REPLAYS["evf-4"])
    assert run(capsys, "inspect", "--json", path).json == [
        {
            "file": str(path), "format": "evf", "rows": 3, "columns": 5, "mines": 3,
            "layout": ["...*.", ".....", "*...*"], "bbbv": 4, "openings": 2, "islands": 1,
            "zini": 4, "result": "won", "time_ms": 2500, "solved_bbbv": 4, "left": 3, "right": 1,
            "chord": 1, "player": "Ada", "started_at": 1_600_000_000, "mode": "classic",
            "assisted": False, "effective_clicks": 5, "ioe": 0.8, "correctness": 1.0,
            "throughput": 0.8, "estimated_ms": 2500.0, "qg": pytest.approx(2.5**1.7 / 4),
            "rqp": 3.5 / 1.6, "stnb": None, "path": pytest.approx(122.44, abs=0.02), "nf": False,
        }
    ]  # fmt: skip


def test_a_replay_for_people(capsys, monkeypatch):
    data = samples.rawvf(name=b"[bold]\x1b[2J", header="Mode: UPK")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert run(capsys, "inspect", "-").out.splitlines() == [
        "standard input: RAWVF replay, 3 × 5 with 3 mines",
        "  3BV 4, 2 openings, 1 island, ZiNi 4",
        "  Won after 2.500 s, 4 3BV solved, 1.600 3BV/s",
        "  5 clicks (3 left, 1 right, 1 chord), efficiency 80%",
        "  Effective: 5, Correct: 100%, Throughput: 0.80",
        "  QG: 1.187, RQP: 2.19, Path: 122",
        "  Played by [bold] [2J",
        "  Played with help, such as a known board",
    ]


def test_a_game_without_clicks_has_no_rates(capsys, tmp_path):
    path = saved(tmp_path, "idle", samples.rawvf([(0, "mv", 1, 1)], name=b""))
    assert run(capsys, "inspect", path).out.splitlines()[2:] == [
        "  Unfinished after 0.000 s, 0 3BV solved",
        "  0 clicks (0 left, 0 right, 0 chord)",
    ]


def test_a_position_without_a_layout_is_still_described(capsys, tmp_path):
    path = saved(tmp_path, "p.mine", b"3x2x2\nHFH\n12H\n")
    (fields,) = run(capsys, "inspect", "--json", path).json
    assert (fields["format"], fields["rows"], fields["columns"], fields["mines"]) == (
        "mine",
        2,
        3,
        2,
    )
    assert [fields[key] for key in ("layout", "bbbv", "openings", "islands")] == [None] * 4
    assert (fields["open_cells"], fields["flag_cells"]) == (2, [[0, 1]])
    assert "2 open cells, 1 flag, no layout" in run(capsys, "inspect", path).out


def test_the_good_files_are_handled_and_the_bad_one_named(capsys, tmp_path):
    bad = saved(tmp_path, "bad.avf", REPLAYS["avf"][:150])
    outcome = run(capsys, "inspect", bad, saved(tmp_path, "good", BOARDS["tatham"]))
    assert_refused(outcome, "bad.avf: AVF replay: the file ends inside the events")
    assert "Starts at row 1, column 2" in outcome.out


def test_the_sample_boards_give_their_expected_values(capsys):
    expected = json.loads(shared("boards", "expected.json").read_text())
    assert expected
    for name, values in expected.items():
        (found,) = run(capsys, "inspect", "--json", shared("boards", name)).json
        found |= {"height": found["rows"], "width": found["columns"]}
        found["mine_cells"] = cells_with("*", found["layout"] or [])
        assert {key: found[key] for key in values} == values, name
