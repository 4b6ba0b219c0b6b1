"""Files, pictures and pasted text on their way into a tab, and exports on their way out."""

import os
import sys

import pytest

from demine import Position, formats
from demine.core.text import MAX_FILE_BYTES, MAX_PICTURE_BYTES
from tests.browser.bringing import Bringer
from tests.browser.tabs import SITE
from tests.formats.samples import BOARDS, REPLAYS
from tests.vision.drawing import BEGINNER, drawn, saved

PICTURE = saved(drawn(BEGINNER))
POSITION = "3x2x1\n1HH\nHHH"
LINK = f"{SITE}#position=3x2x1-1HH-HHH"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "incoming").mkdir()
    return tmp_path / "incoming"


@pytest.fixture
def bring(page, folder):
    return Bringer(page, folder)


def place(page):
    return page.regions["layout"]["place"]


def position(page):
    return page.tab.pages.current.draft.now.position


@pytest.mark.parametrize("kind", REPLAYS)
def test_a_replay_is_watched(page, bring, kind):
    bring.files(("game", REPLAYS[kind]))
    assert place(page) == "study/review"
    assert page.control("Pause")


@pytest.mark.parametrize("kind", ["mbf", "pttacg", "layout", "code"])
def test_a_board_is_played(page, bring, kind):
    bring.files(("board", BOARDS[kind]))
    assert page.regions["layout"]["address"].startswith("board=")


def test_a_position_without_a_total_asks_for_one_that_fits(page, bring):
    bring.files(("plain.txt", b"1HH\nHHH"))
    page.set("Mines, from 0 to 5", "6")
    assert page.control("Study")["off"]
    page.set("Mines, from 0 to 5", "2")
    page.press("Study")
    assert position(page) == Position.parse("3x2x2\n1HH\nHHH")


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("notes.txt", b"Dear all", "notes.txt: not a replay, a board or a position"),
        ("../<b>\x1b\u202e.avf", b"", "../<b>  .avf: the file is empty"),
        ("", b"", "The pasted file: the file is empty"),
        ("long" * 99 + ".evf", b"", f"…{'long' * 29}.evf: the file is empty"),
        ("film", bytes(MAX_FILE_BYTES + 1), "film: the file is larger than the limit of 16 MB"),
    ],
    ids=["text", "odd", "nameless", "long", "large"],
)
def test_a_bad_file_is_named_by_its_own_name(page, bring, folder, name, data, said):
    bring.files((name, data))
    assert said in page.words
    assert str(folder) not in page.words


def test_too_large_a_pictures_file_is_refused_before_anything_decodes_it(page, folder):
    path = folder / "0"
    path.write_bytes(PICTURE)
    os.truncate(path, MAX_PICTURE_BYTES + 1)
    page.take("files", purpose="open", names={str(path): "huge.png"}, text="")
    assert "huge.png: the picture is larger than the limit of 256 MB" in page.words
    assert not page.happened("decode")


def test_an_import_lists_what_it_could_not_read_even_if_names_repeat(page, bring):
    files = ("a.avf", REPLAYS["avf"]), ("a.avf", b""), ("b.mbf", BOARDS["mbf"])
    bring.files(*files, purpose="import")
    page.press("They are mine")
    assert "Added 1 game." in page.words
    lines = page.nodes("listing")[0]["words"].splitlines()
    assert [line.partition(":")[0] for line in lines] == ["a.avf", "b.mbf"]


def test_a_folders_hidden_files_are_left_out(page, bring):
    files = (".games/z/bad", b""), (".games/.git/x", b""), (".games/.DS_Store", b"")
    bring.files(*files, (".games/a.evf", REPLAYS["evf-4"]), purpose="folder")
    page.press("They are not mine")
    assert page.nodes("listing")[0]["words"] == ".games/z/bad: the file is empty"
    page.press("OK")
    bring.files(files[2], purpose="folder")
    assert "There are no files in that folder." in page.words


def test_an_export_is_handed_over_and_leaves_no_file(page, bring, tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    bring.files(("board", BOARDS["layout"]))
    for cell in (0, 3):
        page.tab.pages.play.pointing.press("left", cell)
        page.tab.pages.play.pointing.release("left", cell)
    page.run("export")
    page.set("Your name", "Ada")
    page.press("Export")
    ((name, data),) = page.downloads.items()
    assert name.endswith("-Ada.evf")
    assert (formats.read(data).player, formats.read(data).result) == ("Ada", "lost")
    assert not list(here.iterdir())


def test_a_screenshot_is_read_once_the_browser_has_decoded_it(page, bring, folder):
    bring.files(("shot.png", PICTURE))
    assert page.regions["progress"]["label"] == "Loading the screenshot reader…"
    bring.decode(PICTURE)
    assert str(position(page)).split()[1:] == BEGINNER.split()
    assert len(list(folder.iterdir())) == 1  # the pixels are gone


def test_an_answer_that_was_cancelled_or_overtaken_is_dropped(page, bring, folder):
    bring.files(("shot.png", PICTURE))
    page.press("Cancel")
    bring.decode(PICTURE)
    assert place(page) == "play"
    bring.files(("shot.png", PICTURE))
    bring.text(POSITION)
    bring.decode(PICTURE)
    assert position(page) == Position.parse(POSITION)
    assert len(list(folder.iterdir())) == 2


def test_a_failed_download_of_the_reader_can_be_tried_again(page, bring):
    bring.files(("shot.png", PICTURE))
    bring.answer(failure="offline")
    assert "could not be downloaded" in page.words
    page.press("Try again")
    assert len(page.happened("decode")) == 2
    bring.decode(PICTURE)
    assert place(page) == "study/position"


@pytest.mark.parametrize(
    ("data", "answer", "said"),
    [
        (PICTURE[:40], {"failure": "damaged"}, "the picture is damaged or incomplete"),
        (b"\0\0\0\x18ftypheic", {"failure": "damaged"}, "a picture in HEIF cannot be read"),
        (PICTURE[:40], {"failure": "large", "size": [9000, 9000]}, "the picture has 9,000 × 9,000"),
    ],
)
def test_a_picture_that_the_browser_cannot_decode_says_why(page, bring, data, answer, said):
    bring.files(("shot", data))
    bring.answer(**answer)
    assert f"shot: {said}" in page.words


def test_cells_copied_from_a_spreadsheet_are_read_as_text_and_fetch_nothing(page, bring):
    bring.files(("image.png", PICTURE), text=POSITION)
    assert position(page) == Position.parse(POSITION)
    assert not page.happened("decode")


def test_nothing_that_comes_in_needs_pillow(page, bring, monkeypatch):
    monkeypatch.setitem(sys.modules, "demine.vision.decoding", None)
    bring.text("GIF89a is a kind of picture")
    assert "The pasted text" in page.words
    bring.files(("a.png", PICTURE), ("b.png", PICTURE))
    page.press("They are mine")
    assert "2 files could not be read." in page.words


@pytest.mark.parametrize(
    "message",
    [
        LINK,
        f"Try this ({LINK}).\r\nIt is hard",
        f"\ufeff<{LINK.replace('=', '%3D')}>\u00a0",
        f"[a position]({LINK})",
        f"“{LINK}”",
        LINK.replace("-1HH", "-\u200b1HH").removeprefix("https://"),
    ],
)
def test_one_of_our_links_opens_from_a_pasted_message(page, bring, message):
    bring.text(message)
    assert position(page) == Position.parse(POSITION)


def test_a_pasted_link_that_was_cut_short_says_so(page, bring):
    bring.text(LINK[:-4])
    assert "Could not open that link" in page.words
