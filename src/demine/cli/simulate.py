"""`demine simulate`: let bots play many games, and report their win rates."""

import os
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from demine.bots.batches import Match, play_batch
from demine.bots.players import BUILT_IN, Source, split_name
from demine.bots.simulation import simulate
from demine.bots.tally import Tally
from demine.bots.workers import Workers, cluster_workers, local_workers, usable_cores
from demine.cli.board_options import add_board_options, first_cell, given_board, rules_from
from demine.cli.output import print_json
from demine.core.cells import NO_CELL
from demine.core.randomness import chosen_seed, fresh_seed
from demine.core.rules import Rules
from demine.core.words import count, printable

_MOST_JOBS = 256
_INTERRUPTED = 130


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=int, default=1000, metavar="N", help="default: 1000")
    add("--first", metavar="ROW,COLUMN", help="the first click, from 0; default: the bot chooses")
    add(
        "--bot",
        action="append",
        metavar="NAME|MODULE:FUNCTION",
        help="best (the default), safest, or your own; repeat it to compare bots",
    )
    add("--jobs", type=int, metavar="N", help="processes; default: one for each core")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    add_board_options(parser)


def run(args: Namespace) -> int:
    if args.games < 1:
        raise ValueError(f"--games must be at least 1, not {args.games}")
    if args.jobs is not None and not 1 <= args.jobs <= _MOST_JOBS:
        raise ValueError(f"--jobs must be from 1 to {_MOST_JOBS}, not {args.jobs}")
    match = _match(args)
    tallies = play_batch(match, range(0)).tallies  # a bot that cannot load fails here, at once
    status, start = 0, time.perf_counter()
    try:
        with _workers(args, match) as workers, _progress_bar(args.games) as show:
            for tallies in simulate(match, args.games, workers):
                show(tallies[0])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    speed = tallies[0].games * len(tallies) / (time.perf_counter() - start)
    if args.json:
        _print_json(match, tallies, speed)
    else:
        _print_words(match, tallies, speed, args.games)
    return status


def _match(args: Namespace) -> Match:
    grid, first = given_board(args) or (None, NO_CELL)
    rules = Rules.of_grid(grid).checked() if grid else rules_from(args)
    if args.first is not None:
        first = first_cell(args.first, rules)
    source = Source(os.getcwd(), run=fresh_seed())
    return Match(rules, chosen_seed(args.seed), tuple(args.bot or ["best"]), source, first, grid)


def _workers(args: Namespace, match: Match) -> AbstractContextManager[Workers]:
    if args.scheduler is None:
        return local_workers(min(args.jobs or usable_cores(), args.games))
    files = [f"{split_name(name)[0]}.py" for name in match.bots if name not in BUILT_IN]
    return cluster_workers(
        args.scheduler,
        [file for file in files if os.path.isfile(file)],
        lambda news: print(printable(news), file=sys.stderr),
    )


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[Tally], None]]:
    if not sys.stderr.isatty():
        yield lambda tally: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # It is redrawn after each batch: a thread that did so would not survive the workers' fork.
    console = Console(file=sys.stderr)
    with Progress(console=console, transient=True, auto_refresh=False) as progress:
        task = progress.add_task("Playing", total=games)
        yield lambda tally: progress.update(
            task, completed=tally.games, description=f"{tally.win_rate:.1%} won", refresh=True
        )


def _print_json(match: Match, tallies: list[Tally], speed: float) -> None:
    for number, (bot, tally) in enumerate(zip(match.bots, tallies, strict=True)):
        keys = ["games", "won", "win_rate", "interval"]
        keys += ["difference", "difference_interval"] if number else []
        fields = {key: getattr(tally, key) for key in keys}
        print_json({"bot": bot, **fields, "games_per_second": speed, "seed": match.seed})


def _print_words(match: Match, tallies: list[Tally], speed: float, wanted: int) -> None:
    played = tallies[0].games
    games = f"stopped after {played:,} of " * (played < wanted) + count(wanted, "game")
    print(f"{match.rules.title}, seed {match.seed}: {games}, {speed:,.0f} a second")
    if not played:
        return
    names = [printable(bot) for bot in match.bots]
    for name, tally in zip(names, tallies, strict=True):
        low, high = tally.interval
        print(
            f"{name} won {tally.won:,}: {tally.win_rate:.2%} (95% interval {low:.2%} to {high:.2%})"
        )
    for name, tally in zip(names[1:], tallies[1:], strict=True):
        low, high = (100 * end for end in tally.difference_interval)
        points = f"{100 * tally.difference:+.2f} points (95% interval {low:+.2f} to {high:+.2f})"
        print(f"{name} against {names[0]}, on the same boards: {points}")
