"""Compares two versions of a built-in bot on the same boards, which one `simulate` cannot do.

    PYTHONPATH=OLD/src python tools/compare_bots.py record old.txt --games 300000 --seed 1
    PYTHONPATH=src     python tools/compare_bots.py record new.txt --games 300000 --seed 1
    PYTHONPATH=src     python tools/compare_bots.py compare old.txt new.txt

The games are those of `demine simulate --first 0,0`. A record is a line that names the match, then
a line with a 1 for each win and a 0 for each loss. Recording uses only what 1.0 has too.
"""

import argparse
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from demine.bots.batches import Match, play_batch
from demine.bots.players import BUILT_IN, Source
from demine.bots.tally import Tally
from demine.core.rules import PRESETS

BATCH = 1000  # games


def play(match: Match, numbers: range) -> tuple[str, float]:
    """Return these games' results, and the CPU time that they took."""
    start = time.process_time()
    wins = [play_batch(match, range(number, number + 1)).tallies[0].won for number in numbers]
    return "".join(str(int(won)) for won in wins), time.process_time() - start


def record(options: argparse.Namespace) -> None:
    match = Match(PRESETS[options.preset], options.seed, (options.bot,), Source(".", 0), 0)
    games, seconds = range(options.games), 0.0
    batches = [games[start : start + BATCH] for start in games[::BATCH]]
    with options.file.open("w") as file, ProcessPoolExecutor(options.jobs) as pool:
        print(options.preset, options.seed, file=file)
        for results, spent in pool.map(partial(play, match), batches):
            print(results, end="", file=file, flush=True)
            seconds += spent
    print(f"{options.games:,} games, {options.games / seconds:.0f} a second of CPU time")


def compare(options: argparse.Namespace) -> None:
    (match, old), (other, new) = (file.read_text().split("\n") for file in options.files)
    if match != other:
        raise SystemExit(f"the records are of different boards: {match}, and {other}")
    pairs = [before + after for before, after in zip(old, new, strict=False)]
    both, gained, dropped = (pairs.count(pair) for pair in ("11", "01", "10"))
    tally = Tally(len(pairs), both + gained, gained, dropped)
    low, high = (100 * end for end in tally.difference_interval)
    print(f"{tally.games:,} games: {(both + dropped) / tally.games:.2%}, then {tally.win_rate:.2%}")
    print(f"{100 * tally.difference:+.2f} points (95% interval {low:+.2f} to {high:+.2f})")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Compare two versions of a bot.")
    commands = parser.add_subparsers(required=True)
    recording = commands.add_parser("record", help="play, and write each game's result")
    recording.set_defaults(run=record)
    recording.add_argument("file", type=Path)
    recording.add_argument("--games", type=int, default=10_000)
    recording.add_argument("--seed", type=int, default=1)
    recording.add_argument("--preset", choices=list(PRESETS), default="expert")
    recording.add_argument("--bot", choices=list(BUILT_IN), default="best")
    recording.add_argument("--jobs", type=int, default=1)
    comparing = commands.add_parser("compare", help="compare the games that two records share")
    comparing.set_defaults(run=compare)
    comparing.add_argument("files", type=Path, nargs=2)
    options = parser.parse_args(arguments)
    options.run(options)


if __name__ == "__main__":
    main()
