import json
import random
import subprocess
import sys
from array import array
from dataclasses import replace

import pytest

from demine import Game, Grid, __version__
from demine.core.cells import HIDDEN, QUESTION
from demine.core.errors import FormatError
from demine.core.moves import Action, Move, Record
from demine.core.rules import Mode, Rules
from demine.formats import read, replay_of, write
from tests.formats import samples
from tests.support import grid_of, picture, shared

SUFFIXES = [".evf", ".rawvf"]
GRID = grid_of(samples.LAYOUT)
OPEN = Move(Action.OPEN, 0)
US = f"demine {__version__}"

# It aborts the process on input that it dislikes.
MS_TOOLLIB = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    opened = [cell <= 8 for row in video.game_board for cell in row]
    clicks = [video.left, video.right, video.double]
    print(json.dumps([video.rtime_ms, round(video.time * 1000), video.bbbv, opened, clicks]))
"""


def own(*moves, grid=GRID, time_ms=0, pointer=()):
    return replay_of(Record(Rules.of_grid(grid), 0, grid, moves, {}, pointer), time_ms)


def summary(replay):
    return replay.grid, replay.result, replay.time_ms, replay.metrics


def clicks(replay):
    return replay.left, replay.right, replay.chord


def final_cells(replay):
    return Game.from_record(replay.record).board.cells.replace(bytes([QUESTION]), bytes([HIDDEN]))


def event_lines(replay):
    return write(replay, ".rawvf").decode().partition("Events:\n")[2].splitlines()


def random_game(seed):
    """Play with every kind of move, and mostly well, so that some games are won."""
    chance = random.Random(seed)
    rows, columns = chance.randint(1, 7), chance.randint(2, 7)
    grid = Grid(rows, columns, chance.randint(1, max(rows * columns // 4, 1)), seed)
    game, clock, pointer = Game.from_grid(grid), 0, []
    actions = [action for action in Action if action is not Action.UNDO] + [Action.OPEN] * 2
    limit = chance.randint(1, 200)
    while game.status == "ready" or (game.status == "playing" and len(game.moves) < limit):
        action, cell = chance.choice(actions), chance.randrange(rows * columns)
        if action is Action.OPEN and grid.layout[cell] and chance.random() < 0.9:
            continue
        if game.status == "playing":
            clock += chance.choice([0, 3, 255, 256, 70_000])
            pointer += [clock, chance.randint(-20, 130), chance.randint(-20, 130)]
        game.apply(Move(action, -1 if action in (Action.MISS, Action.AUTO_FLAG) else cell, clock))
    idle = 1234 if game.status == "playing" else 0
    return replay_of(replace(game.record(), pointer=pointer), clock + idle)


def random_import(seed):
    """Press and release at random, with the kinds of event that only one format has."""
    chance = random.Random(seed)
    encode, kinds, options = chance.choice(
        [
            (samples.rawvf, [*samples.KINDS[1:8], "sc", "mt"], {"header": "Marks: On"}),
            (samples.evf, samples.KINDS[1:], {"size": 23}),
        ]
    )
    events = [
        (time, chance.choice(kinds), chance.randint(-9, 90), chance.randint(-9, 55))
        for time in range(0, 6000, 100)
    ]
    return read(encode([(0, "mr", 0, 0), *events], **options))


def sample_replays():
    names = json.loads(shared("replays", "expected.json").read_text())
    return [read(shared("replays", name).read_bytes()) for name in names]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_our_games_play_back_to_the_same_board(suffix):
    games = [random_game(seed) for seed in range(150)]
    assert {game.result for game in games} == {"won", "lost", "unfinished"}
    for game in games:
        copy = read(write(game, suffix))
        assert summary(copy) == summary(game)
        assert final_cells(copy) == final_cells(game)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    "replays",
    [sample_replays, lambda: [random_import(seed) for seed in range(200)]],
    ids=["samples", "random"],
)
def test_converting_keeps_time_bbbv_and_clicks(replays, suffix):
    for replay in replays():
        copy = read(write(replay, suffix))
        assert (summary(copy), clicks(copy)) == (summary(replay), clicks(replay))
        assert (copy.player, copy.mode) == (replay.player, replay.mode)
        assert copy.assisted == replay.assisted
        assert final_cells(copy) == final_cells(replay)


@pytest.mark.parametrize(
    "replays",
    [sample_replays, lambda: [random_game(seed) for seed in range(150)]],
    ids=["samples", "ours"],
)
def test_ms_toollib_agrees_on_time_bbbv_clicks_and_the_open_cells(replays, tmp_path):
    pytest.importorskip("ms_toollib")
    replays = replays()
    paths = [tmp_path / f"{number}.evf" for number in range(len(replays))]
    for path, replay in zip(paths, replays, strict=True):
        path.write_bytes(write(replay, ".evf"))
    command = [sys.executable, "-c", MS_TOOLLIB, *paths]
    lines = subprocess.check_output(command, cwd=tmp_path).splitlines()
    for line, replay, path in zip(lines, replays, paths, strict=True):
        *values, counts = json.loads(line)
        opened = [cell < HIDDEN for cell in final_cells(replay)]
        assert values == [replay.time_ms, replay.time_ms, replay.metrics.bbbv, opened]
        if replay.record.moves[0].action is Action.OPEN:  # it forgets some clicks before the start
            assert tuple(counts) == clicks(read(path.read_bytes()))


def test_every_sample_is_written_with_all_its_releases_on_the_board():
    """RAWVF's reference parser counts no others."""
    for replay in sample_replays():
        rules = replay.record.rules
        for line in event_lines(replay):
            _, kind, column, row, *_ = line.split()
            if kind in ("lr", "rr"):
                assert 1 <= int(column) <= rules.columns
                assert 1 <= int(row) <= rules.rows


@pytest.mark.parametrize(
    ("kinds", "x", "y", "written"),
    [
        (["lc", "lr"], -9, 20, "1 2 (8 24)"),  # the nearest cell is open
        (["rc", "rr"], 8, 60, "1 2 (8 24)"),  # its neighbour is
        (["lc", "lr"], 99, 40, "1 1 (8 8)"),  # neither: the cell that was opened last
        (["lc", "rc", "lr", "rr"], 99, 40, "5 3 (72 40)"),  # a chord needs a covered cell
        (["lc", "rc", "lr", "rr"], 8, -9, "4 1 (56 8)"),
    ],
)
def test_a_click_off_the_board_is_written_where_it_does_nothing(kinds, x, y, written):
    replay = read(samples.rawvf([*samples.EVENTS[:2], *((500, kind, x, y) for kind in kinds)]))
    buttons = [line for line in event_lines(replay) if " mv " not in line]
    assert buttons[2:] == [f"0.500 {kind} {written}" for kind in kinds]


def test_clicks_that_do_nothing_before_the_first_open_stay_on_the_board_if_they_can():
    marks = [Move(Action.MARK, 3)] * 3  # the third clears a question mark
    early = [Move(Action.MISS), Move(Action.CHORD, 1), *marks, Move(Action.FLAG, 4)]
    replay = own(*early, Move(Action.OPEN, 4), OPEN)
    assert [" ".join(line.split()[1:4]) for line in event_lines(replay)[:-3]] == [
        *["lc 6 4", "lr 6 4"],  # any cell would open
        *["lc 2 1", "rc 2 1", "lr 2 1", "rr 2 1"],
        *["rc 4 1", "rr 4 1"] * 2,
        *["rc 6 4", "rr 4 1"],
        *["rc 5 1", "rr 5 1"],
        *["lc 5 1", "lr 5 1"],
    ]


@pytest.mark.parametrize(
    ("moves", "no_flags"),
    [
        ([], True),
        ([Move(Action.FLAG, 0)], True),  # on an open cell
        ([Move(Action.FLAG, 3)], True),  # a wrong flag
        ([Move(Action.OPEN, 2), Move(Action.FLAG, 6)], True),  # after the end
        ([Move(Action.FLAG, 2)], False),
        ([Move(Action.MARK, 2)] * 3, False),  # taken back
        ([Move(Action.AUTO_FLAG)], False),
    ],
)
def test_evf_says_no_flags_unless_a_right_click_flagged_a_mine(moves, no_flags):
    summary_bits = write(own(OPEN, *moves, grid=grid_of("..*./..*.")), ".evf")[1]
    assert summary_bits == (0x10 if no_flags else 0)


@pytest.mark.parametrize("through", [[], [".evf"], [".rawvf"], [".rawvf", ".evf", ".rawvf"]])
@pytest.mark.parametrize(
    ("replay", "bit", "texts"),
    [
        (read(samples.avf()), 0x08, ["Minesweeper Arbiter 0.52.3", US, "", "Ada"]),
        (read(samples.evf(converted=False)), 0x08, ["program", US, "", "Ada"]),
        (read(samples.rawvf()), 0x08, ["", US, "", "Ada"]),
        (replace(own(OPEN), player="Ada"), 0, [US, "Ada"]),
    ],
    ids=["avf", "evf", "nameless", "ours"],
)
def test_evf_names_the_first_program_of_a_converted_game(replay, bit, texts, through):
    for suffix in through:
        replay = read(write(replay, suffix))
    data = write(replay, ".evf")
    assert data[1] & 0x08 == bit
    assert data[34:].startswith("\0".join([*texts, "", "", ""]).encode())


@pytest.mark.parametrize(("mode", "number"), [("classic", 0), ("no-guess", 5), ("fair", 8)])
def test_evf_has_a_number_for_each_mode(mode, number):
    assert write(replace(own(OPEN), mode=Mode(mode)), ".evf")[8:10] == bytes([0, number])


def test_keyboard_moves_become_clicks_in_the_middle_of_their_cells():
    replay = own(Move(Action.FLAG, 3), OPEN, Move(Action.CHORD, 7, 1050), time_ms=2000)
    assert event_lines(replay) == [
        "0.000 rc 4 1 (56 8)",
        "0.000 rr 4 1 (56 8)",
        "0.000 lc 1 1 (8 8)",
        "0.000 lr 1 1 (8 8)",
        "1.050 lc 3 2 (40 24)",
        "1.050 rc 3 2 (40 24)",
        "1.050 lr 3 2 (40 24)",
        "1.050 rr 3 2 (40 24)",
        "2.000 mv 3 2 (40 24)",
    ]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_pointer_keeps_its_path_and_clicks_where_it_was(suffix):
    path = array("i", [0, 3, 4, 100, 30, 20, 300, 2, 45])
    replay = own(OPEN, Move(Action.OPEN, 10, 300), time_ms=300, pointer=path)
    assert read(write(replay, suffix)).record.pointer == path


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_automatic_flags_become_right_clicks(suffix):
    grid = grid_of("..*./..*.")
    copy = read(write(own(OPEN, Move(Action.AUTO_FLAG), grid=grid), suffix))
    assert picture(Game.from_record(copy.record)) == "02FH/02FH"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_fair_game_is_written_with_its_final_layout(suffix):
    first, last = grid_of("*.../...."), grid_of("..../*...")
    moves = [Move(Action.OPEN, 3), Move(Action.OPEN, 0, 900)]
    record = Record(Rules(2, 4, 1, mode="fair"), 0, None, moves, {0: first, 1: last})
    copy = read(write(replay_of(record, 900, "Zoë\0\nBoard:", 1_600_000_000.0), suffix))
    assert (copy.grid, copy.result, copy.time_ms, copy.mode) == (last, "won", 900, "fair")
    assert (copy.player, copy.started_at) == ("Zoë  Board:", 1_600_000_000)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("assisted", [False, True])
def test_a_game_with_help_is_written_as_one(suffix, assisted):
    replay = replay_of(own(OPEN).record, 0, assisted=assisted)
    assert read(write(replay, suffix)).assisted is assisted


def test_a_game_is_written_as_its_last_position_with_the_mines_marked():
    replay = own(OPEN, Move(Action.FLAG, 3), Move(Action.FLAG, 4), Move(Action.OPEN, 10))
    assert write(replay, ".mine") == b"5x3x3\n001FH\n111HH\nMHHHM\n"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_undo_is_refused_unless_it_took_nothing_back(suffix):
    undone = own(OPEN, Move(Action.OPEN, 10), Move(Action.UNDO))
    with pytest.raises(FormatError, match="undo"):
        write(undone, suffix)
    assert read(write(undone, ".mbf")).grid == GRID
    assert clicks(read(write(own(Move(Action.UNDO), OPEN), suffix))) == (1, 0, 0)


def test_a_board_too_large_for_evf_fits_rawvf():
    replay = own(OPEN, grid=Grid(2, 256, 0))
    with pytest.raises(FormatError, match="too large for EVF"):
        write(replay, ".evf")
    assert read(write(replay, ".rawvf")).result == "won"


def test_a_game_that_we_could_not_read_back_is_refused():
    with pytest.raises(FormatError, match="too large"):
        write(own(*[Move(Action.CHORD, 0)] * 62_501), ".evf")
    with pytest.raises(FormatError, match="10 days"):
        write(own(OPEN, time_ms=2**32), ".evf")


def test_a_game_without_moves_or_mines_is_refused():
    with pytest.raises(FormatError, match="no moves"):
        write(own(), ".evf")
    with pytest.raises(FormatError, match="not begun"):
        replay_of(Game(Rules(3, 3, 1)).record(), 0)
