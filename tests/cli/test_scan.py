import io
import sys

import pytest
from PIL import Image

from demine.core import text
from tests.pseudo_language import readable
from tests.support import assert_refused, run
from tests.vision.drawing import BEGINNER, CUSTOM, LEFT, drawn, saved


@pytest.fixture(autouse=True)
def pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    custom = drawn(CUSTOM)
    drawn(BEGINNER).save("beginner.png")
    custom.save("custom.jpg")
    custom.crop((0, 0, LEFT + 32 * 9 + 12, custom.height)).save("cropped.png")
    Image.new("RGB", (99, 99)).save("black.png")


def piped(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


def test_it_prints_a_mine_file_and_tells_of_the_assumed_total(capsys):
    outcome = run(capsys, "scan", "beginner.png")
    assert (outcome.status, outcome.out.split()) == (0, ["9x9x10", *BEGINNER.split()])
    assert outcome.err.splitlines() == [
        "demine: beginner.png: the mine total is assumed to be 10, as is usual for this size"
    ]


def test_a_given_total_is_printed_without_a_remark(capsys):
    outcome = run(capsys, "scan", "custom.jpg", "--mines", 12)
    assert (outcome.out.split(), outcome.err) == (["11x6x12", *CUSTOM.split()], "")


def test_json_has_every_key(capsys):
    first, second = run(capsys, "scan", "--json", "beginner.png", "cropped.png").json
    assert first == {
        "file": "beginner.png",
        "rows": 9,
        "columns": 9,
        "position": BEGINNER.split(),
        "mines": 10,
        "mines_assumed": True,
        "doubtful": [],
    }
    assert (second["mines"], second["doubtful"]) == (None, [[row, 8] for row in range(6)])


@pytest.mark.parametrize(
    ("name", "options"), [("beginner.png", ()), ("custom.jpg", ("--mines", 12))]
)
@pytest.mark.parametrize("command", ["solve", "hint"])
def test_a_picture_gives_the_answer_that_its_scan_does(capsys, monkeypatch, command, name, options):
    direct = run(capsys, command, name, *options)
    piped(monkeypatch, run(capsys, "scan", name).out.encode())
    assert (direct.status, direct.out) == (0, run(capsys, command, "-", *options).out)


def test_doubts_are_told_by_any_command(capsys):
    for command in ("scan", "solve", "hint"):
        told = run(capsys, command, "cropped.png", "--mines", 10).err
        assert "check the cell at row 6, column 9" in told


def test_an_unknown_total_is_asked_for(capsys):
    assert "--mines N" in run(capsys, "scan", "custom.jpg").err
    assert_refused(run(capsys, "solve", "custom.jpg"), "give the total with --mines N")


def test_a_picture_may_come_from_standard_input(capsys, monkeypatch):
    piped(monkeypatch, saved(drawn(BEGINNER), "WEBP"))
    assert run(capsys, "scan", "-", "--json").json[0]["position"] == BEGINNER.split()


def test_the_good_pictures_are_read_among_bad_ones(capsys):
    outcome = run(capsys, "scan", "--json", "black.png", "beginner.png")
    assert_refused(outcome, "black.png: no Minesweeper board was found")
    assert [each["file"] for each in outcome.json] == ["beginner.png"]


def test_text_is_no_picture(capsys, tmp_path):
    (tmp_path / "text.png").write_text("3x1x1\nH1H")
    assert_refused(run(capsys, "scan", "text.png"), "not a picture")


def test_a_picture_may_be_larger_than_any_other_file(capsys, monkeypatch):
    screen = Image.new("RGB", (3000, 2000))
    screen.paste(drawn(BEGINNER))
    piped(monkeypatch, data := saved(screen, compress_level=0))
    assert len(data) > text.MAX_FILE_BYTES
    assert run(capsys, "scan", "-").status == 0
    monkeypatch.setattr(text, "MAX_PICTURE_BYTES", len(data) - 1)
    piped(monkeypatch, data)
    assert_refused(run(capsys, "scan", "-"), "the picture is larger than the limit")


def test_a_command_that_takes_no_picture_says_what_it_was_given(capsys):
    assert_refused(run(capsys, "review", "beginner.png"), "this is a picture")


def test_what_it_says_comes_from_the_catalogue(pseudo_language, capsys):
    names = "beginner.png", "cropped.png", "black.png"
    told = run(capsys, "scan", *names).err
    assert len(told.splitlines()) > len(names)
    assert readable(told, *names, "--mines N") == []
