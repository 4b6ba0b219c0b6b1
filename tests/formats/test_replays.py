import json
from dataclasses import fields
from datetime import datetime

import pytest

from demine import Game
from demine.core.errors import FormatError
from demine.core.metrics import Metrics
from demine.core.moves import Action, Move
from demine.core.rules import Mode
from demine.formats import read
from tests.formats import samples
from tests.formats.samples import EVENTS, REPLAYS
from tests.support import grid_of, picture, run_uncompiled, shared

START = EVENTS[:2]


def clicks(replay):
    return replay.left, replay.right, replay.chord


def played(events, encode=samples.rawvf, **options):
    return read(encode([(0, kind, x, y) for kind, x, y in events], **options))


@pytest.mark.parametrize("name", REPLAYS)
def test_every_format_gives_the_same_game(name):
    replay = read(REPLAYS[name])
    assert replay.format == name.partition("-")[0]
    assert replay.grid == replay.record.grid == grid_of(samples.LAYOUT)
    assert list(replay.record.moves) == [
        Move(Action.OPEN, 0, 0),
        Move(Action.FLAG, 3, 500),
        Move(Action.CHORD, 7, 1100),
        Move(Action.OPEN, 4, 1600),
        Move(Action.OPEN, 9, 2500),
    ]
    assert (replay.result, replay.player, clicks(replay)) == ("won", "Ada", (3, 1, 1))
    assert replay.time_ms == (2520 if replay.format == "mvf" else 2500)
    assert replay.metrics == Metrics(bbbv=4, solved_bbbv=4, openings=2, islands=1)
    assert list(replay.record.pointer[-6:]) == [1500, 72, 8, 2400, 72, 24]


def test_the_sample_replays_give_their_expected_values():
    expected = json.loads(shared("replays", "expected.json").read_text())
    assert expected
    for name, values in expected.items():
        replay = read(shared("replays", name).read_bytes())
        rules = replay.record.rules
        found = {field.name: getattr(replay, field.name) for field in fields(replay)}
        found |= {"bbbv": replay.metrics.bbbv, "solved_bbbv": replay.metrics.solved_bbbv}
        found |= {"openings": replay.metrics.openings, "islands": replay.metrics.islands}
        found |= {"height": rules.rows, "width": rules.columns, "mines": rules.mines}
        del values["checked_by"]
        assert {key: found[key] for key in values} == values, name
        status = Game.from_record(replay.record).status
        assert status == values["result"].replace("unfinished", "playing"), name


def test_the_readers_give_the_same_results_uncompiled(tmp_path):
    code = (
        "from demine.formats import read; from tests.formats.samples import *\n"
        "print([read(data) for data in [*REPLAYS.values(), old_mvf()]])"
    )
    here = [read(data) for data in [*REPLAYS.values(), samples.old_mvf()]]
    assert run_uncompiled(tmp_path, code).strip() == str(here)


@pytest.mark.parametrize("encode", [samples.avf, samples.evf, samples.rawvf])
@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("测试员".encode("gbk"), "测试员"),
        ("Zoë Müßig  ".encode(), "Zoë Müßig"),
        ("Zoé Exemplé".encode("latin-1"), "Zoé Exemplé"),
        ("Müller".encode("latin-1"), "Müller"),
        (b"\x1b[2J=A1\x07", "[2J=A1"),
        (b"", ""),
    ],
)
def test_a_name_is_plain_text_in_any_encoding(encode, raw, name):
    assert read(encode(name=raw)).player == name


@pytest.mark.parametrize(
    ("data", "start"),
    [
        (samples.avf(), datetime(2025, 9, 3, 17, 0, 8).timestamp()),
        (samples.mvf(), datetime(2013, 5, 22, 15, 12, 19).timestamp()),
        (samples.rmv(), 1_600_000_000),
        (samples.evf(), 1_600_000_000),
        (samples.evf(version=3), 1_600_000_000),
        (samples.rawvf(header="Timestamp: 2020-09-13T12:26:40Z"), 1_600_000_000),
        (samples.rawvf(header="Timestamp: 31.2.2020.12:00:00:000"), None),
        (samples.rawvf(header="Timestamp: last Tuesday"), None),
    ],
)
def test_the_start_is_read_where_it_makes_sense(data, start):
    assert read(data).started_at == start


@pytest.mark.parametrize(
    ("data", "mode", "assisted"),
    [
        (samples.evf(), "classic", False),
        (samples.evf(mode=1), "classic", True),
        (samples.evf(mode=6), "no-guess", False),
        (samples.evf(mode=5), "no-guess", False),
        (samples.evf(mode=7), "fair", False),
        (samples.evf(mode=8), "fair", False),
        (samples.evf(mode=9), "classic", True),
        (samples.evf(mode=10), "classic", True),
        (samples.evf(mode=10, program=b"demine 1.0.0", converted=False), "fair", False),
        (samples.evf(mode=9, program=b"demine 1.0.0", converted=False), "classic", True),
        (samples.evf(mode=65535), "classic", True),
        (samples.rmv(mode=1), "classic", True),
        (samples.rmv(mode=2), "classic", True),
        (samples.rmv(mode=3), "classic", False),
        (samples.rmv(mode=5), "classic", True),  # format 1 has only four modes
        (samples.rmv(mode=11), "classic", True),
        (samples.rmv(version=2, mode=5), "no-guess", False),
        (samples.rmv(version=2, mode=7), "fair", False),
        (samples.rmv(version=2, mode=10), "classic", True),
        (samples.mvf(mode=3), "classic", True),
        (samples.rawvf(header="Mode: UPK"), "classic", True),
        (samples.rawvf(header="Dealing: No-Guess"), "no-guess", False),
        (samples.rawvf(header="Mode: Density"), "classic", False),
        (samples.rawvf(header="Mode:"), "classic", False),
        (samples.rawvf(header="Mode: Classic NG"), "no-guess", False),
        (samples.rawvf(header="Mode: Cheat (hinted)"), "classic", True),
        (samples.rawvf(header="Mode: Eff Boards"), "classic", True),
        (samples.rawvf(header="Mode: Lucky"), "classic", True),
        (samples.rawvf(header="Mode: UPK\nDealing: fair"), "fair", True),
    ],
)
def test_the_mode_says_whether_the_player_had_help(data, mode, assisted):
    replay = read(data)
    assert (replay.mode, replay.assisted) == (mode, assisted)
    assert replay.mode is replay.record.rules.mode is Mode(mode)


@pytest.mark.parametrize(
    "data",
    [
        samples.evf(mode=11),
        samples.rawvf(header="Level: Marathon"),
        samples.rawvf(header="mode: CHEAT"),
    ],
)
def test_a_game_with_other_rules_is_refused(data):
    with pytest.raises(FormatError, match="cannot play"):
        read(data)


def test_the_clock_starts_at_the_first_open_and_never_goes_back():
    early = [(-900, "rc", 56, 8), (-800, "rr", 56, 8), (-90, "lc", 8, 8), (250, "lr", 8, 8)]
    later = [(1250, "mr", 40, 24), (1240, "mr", 40, 24), (3250, "mv", -1, -17)]
    replay = read(samples.rawvf(early + later))
    assert [move.time_ms for move in replay.record.moves] == [0, 0, 1000, 1000]
    assert list(replay.record.pointer) == [0, 8, 8, 1000, 40, 24, 3000, -1, -17]
    assert (replay.result, replay.time_ms) == ("unfinished", 3000)


def test_events_after_the_end_are_ignored():
    replay = read(samples.rawvf([*START, (70, "lc", 8, 40), (90, "lr", 8, 40), *EVENTS[2:]]))
    assert (replay.result, replay.time_ms, clicks(replay)) == ("lost", 90, (2, 0, 0))
    assert list(replay.record.pointer) == [0, 8, 8, 70, 8, 40]


def test_a_release_just_off_the_board_counts_and_opens_nothing():
    replay = read(samples.rmv([(0, "lc", 8, 8), (9, "lr", -1, 8)], version=2, size=32))
    assert list(replay.record.moves) == [Move(Action.MISS)]
    assert (clicks(replay), replay.time_ms) == ((1, 0, 0), 0)


def test_question_marks_follow_the_file_and_its_switches():
    twice = [("rc", 56, 8), ("rr", 56, 8)] * 2
    for encode in (samples.avf, samples.mvf):
        assert played(twice, encode, questions=True).record.moves[1].action is Action.MARK
        assert played(twice, encode).record.moves[1].action is Action.FLAG
    replay = played([*twice, ("mt", 0, 0), *twice], header="Marks: On")
    assert [move.action for move in replay.record.moves] == [Action.MARK] * 2 + [Action.FLAG] * 2


def test_a_shift_click_chords():
    events = [*EVENTS[:5], (700, "sc", 40, 24), (800, "lr", 40, 24)]
    for encode in (samples.avf, samples.rawvf):
        assert read(encode(events)).record.moves[-1] == Move(Action.CHORD, 7, 800)


@pytest.mark.parametrize(
    ("setting", "result", "counts"), [("On", "won", (1, 1, 1)), ("Off", "unfinished", (2, 1, 0))]
)
def test_with_superclick_a_left_click_on_a_number_chords(setting, result, counts):
    text = f"""Width: 3\nHeight: 3\nMines: 1\nSuperClick: {setting}\nSquareSize: 64
        Board:\n*00\n000\n000
        0.000 lc (96 96)\n0.000 lr (96 96)
        1.000 rc (32 32)\n1.000 rr (32 32)
        2.000 lc (96 96)\n2.000 lr (96 96)
    """
    replay = read(text.encode())
    assert (replay.result, replay.time_ms, clicks(replay)) == (result, 2000, counts)


@pytest.mark.parametrize(
    ("data", "program"),
    [
        (samples.avf(), "Minesweeper Arbiter 0.52.3"),
        (samples.rmv(), "Vienna 5"),
        (samples.mvf(), "Minesweeper Clone"),
        (samples.old_mvf(), "Minesweeper Clone"),
        (samples.evf(program="元3.2.1".encode()), "元3.2.1"),
        (samples.evf(version=3), "program"),
        (samples.rawvf(header="Program: Minesweeper X\nVersion: 1.15"), "Minesweeper X 1.15"),
        (samples.rawvf(), ""),
    ],
)
def test_a_replay_names_the_program_that_recorded_it(data, program):
    assert read(data).program == program


def test_evf_buttons_that_do_not_say_which_way():
    kinds = [("l", 8, 8), ("l", 8, 8), ("r", 56, 8), ("cc", 40, 24), ("l", 40, 24), ("r", 40, 24)]
    replay = played([*kinds, ("m", 8, 8), ("m", 8, 8)], samples.evf)
    assert clicks(replay) == (1, 1, 2)
    assert picture(Game.from_record(replay.record)) == "001FH/1112H/H101H"


def test_early_flags_are_in_place_before_the_first_open():
    for data in (samples.rmv(START[1:], flags=[(0, 1)]), samples.evf([(0, "pf", 24, 8), *START])):
        replay = read(data)
        assert picture(Game.from_record(replay.record)) == "0FHHH/11HHH/HHHHH"
        assert clicks(replay) == (1, 1, 0)


def test_rmv_steps_move_the_pointer_from_its_last_place():
    replay = read(samples.rmv(START[1:], version=2, extra=b"\x1c\x05\x7f\0clk!\x1c\x06\x81"))
    assert list(replay.record.pointer) == [0, 8, 8, 5, 15, 7, 11, 7, 8]


def test_evf_events_that_are_not_the_mouse_only_pass_time():
    others = b"\x52\1" + b"\x64\2rc" + b"\xc8\3" + bytes(10) + b"\xc9\4\x27\x10text\0"
    assert read(samples.evf(START, extra=others + b"\1\5\0\0\0\0")).time_ms == 15


def test_freesweeper_adds_milliseconds_to_avf():
    fine = bytes([0x30] * (len(EVENTS) - 1) + [0x37])
    assert read(samples.avf(version=0, after_cs=fine)).time_ms == 2507


@pytest.mark.parametrize(
    ("ending", "player"),
    [
        (samples.OLD_MVF_ENDING, "Ada"),
        (b"Ada".ljust(100) + b"7" * 10, "Ada"),
        (b"7" * 10, ""),
    ],
)
def test_old_mvf_ends_with_a_release_at_the_stated_time(ending, player):
    replay = read(samples.old_mvf(ending))
    assert (replay.result, replay.time_ms, replay.player) == ("lost", 1300, player)


def test_mvf_without_its_opening_text():
    assert read(bytes(7) + samples.mvf()[74:]) == read(samples.mvf())


@pytest.mark.parametrize(
    ("line", "time_ms"),
    [
        ("1.005 mv (1 1)", 1005),
        ("2.07 MV 1 1 (1 1) (lr)", 2070),
        ("  3,5\tmv\t(1, 1)", 3500),
        ("0.0005 mv (1 1)", 1),
        ("7 mv (1 1)", 7000),
        ("3.424 won\nflag 8 2\n\n9.1 mvx (1 1)", 0),
    ],
)
def test_rawvf_event_lines(line, time_ms):
    assert read(samples.rawvf(START) + line.encode()).time_ms == time_ms


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_rawvf_as_an_editor_saves_it(encoding, newline):
    clean = samples.rawvf(name="Zoë".encode())
    assert read(clean.decode().replace("\n", newline).encode(encoding)) == read(clean)
