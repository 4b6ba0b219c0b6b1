"""Damage files at random: each must be refused in one line, or be read and then convert.

For a longer run than the tests make: python -m tests.formats.fuzz CASES SEED [FOLDER...]
"""

import random
import sys
from collections import Counter
from pathlib import Path

from demine.core.errors import FormatError
from demine.formats import Replay, read, write
from tests.formats import samples

PIECES = [b"\0", b"\1", b"\x7f", b"\x80", b"\xff", b"\xff" * 4, b"\n", b" ", b"-", b"0", b"9" * 12]


def own_files():
    return [*samples.REPLAYS.values(), samples.old_mvf(), *samples.BOARDS.values()]


def files_in(*folders):
    paths = sorted(path for folder in folders for path in Path(folder).iterdir())
    return [path.read_bytes() for path in paths if path.suffix not in (".md", ".json")]


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 1, 2, 5])):
        # Headers are short and hold the counts, so they get half of the damage.
        at = chance.randrange(min(len(data), chance.choice([150, len(data)])) + 1)
        source = chance.randrange(len(data) + 1)
        piece = chance.choice([*PIECES, b"", data[source : source + 9], *[chance.randbytes(1)] * 6])
        replaced = chance.choice([len(piece)] * 7 + [0, chance.randint(1, 9), len(data)])
        data[at : at + replaced] = piece
    return bytes(data)


def check(data):
    try:
        item = read(data)
    except FormatError as error:  # anything else is a fault of ours, and fails the run
        item = str(error)
    if isinstance(item, str):
        assert item.isprintable()
        assert len(item) < 200
        return "refused"
    copy = read(write(item, ".mine"))
    assert getattr(copy, "grid", None) == getattr(item, "grid", None)
    if isinstance(item, Replay) and item.record.moves:
        fits_evf = max(item.record.rules.rows, item.record.rules.columns) < 256
        copy = read(write(item, ".evf" if fits_evf else ".rawvf"))
        assert (copy.result, copy.metrics) == (item.result, item.metrics)
        assert (copy.left, copy.right, copy.chord) == (item.left, item.right, item.chord)
        assert min(item.time_ms, *[move.time_ms for move in item.record.moves]) >= 0
    return "read"


def run(files, cases, seed):
    chance, outcomes = random.Random(seed), Counter()
    for case in range(cases):
        data = damaged(chance.choice(files), chance)
        try:
            outcomes[check(data)] += 1
        except Exception as error:
            error.add_note(f"seed {seed}, case {case}: {data[:600]!r}")
            raise
    return outcomes


if __name__ == "__main__":
    cases, seed, *folders = sys.argv[1:]
    print(dict(run(files_in(*folders) or own_files(), int(cases), int(seed))))
