"""Plays a stretch of a simulation's games. This is all that a worker does."""

import sys
import time
from contextlib import redirect_stdout
from dataclasses import dataclass

from demine.bots.errors import BotError, Unworded
from demine.bots.players import BUILT_IN, Bot, Source, load_bot, seed_global_generators
from demine.bots.start import best_start
from demine.bots.tally import Tally
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Action, Move
from demine.core.randomness import RandomStream
from demine.core.rules import Rules
from demine.dealer.starting import start_game
from demine.language import later

_IN_GAME = later("{problem}. To repeat that game, use --seed {seed} --games 1")
_NO_CELL_RETURNED = later("the bot {bot} returned no cell")
_ALREADY_OPEN = later("the bot {bot} returned a bad cell: {row},{column} is already open")


@dataclass(frozen=True, slots=True)
class Match:
    """All that decides a simulation's games."""

    rules: Rules
    seed: int
    bots: tuple[str, ...]
    source: Source
    first: int = NO_CELL  # if none is given, the first bot chooses for all
    grid: Grid | None = None  # one layout for every game


@dataclass(frozen=True, slots=True)
class Batch:
    tallies: list[Tally]  # by bot
    seconds: float


def game_seed(seed: int, number: int) -> int:
    """Return a game's seed. The first game has the run's own, so any game can be run alone."""
    return RandomStream(seed, number).bits() >> 1 if number else seed


def play_batch(match: Match, numbers: range) -> Batch:
    # What a bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        bots = [load_bot(name, match.source) for name in match.bots]
        tallies = [Tally()] * len(bots)
        start = time.perf_counter()
        for number in numbers:
            wins = _play_board(match, bots, game_seed(match.seed, number))
            tallies = [
                tally.plus(Tally(games=1, won=won, gained=won > wins[0], dropped=won < wins[0]))
                for tally, won in zip(tallies, wins, strict=True)
            ]
    return Batch(tallies, time.perf_counter() - start)


def _play_board(match: Match, bots: list[Bot], seed: int) -> list[bool]:
    wins, first = [], match.first
    if first == NO_CELL and match.bots[0] in BUILT_IN:
        first = best_start(match.rules)
    for name, bot in zip(match.bots, bots, strict=True):
        game = Game.from_grid(match.grid) if match.grid else start_game(match.rules, seed)
        if name not in BUILT_IN:
            seed_global_generators(seed)
        try:
            first = _play_game(game, name, bot, first)
        except BotError as error:
            raise BotError(Unworded(_IN_GAME, problem=error.problem, seed=seed)) from error
        wins.append(game.status == "won")
    return wins


def _play_game(game: Game, name: str, bot: Bot, first: int) -> int:
    """Play to the end, and return the cell that was opened first."""
    board = game.board
    cells = bot(game.position()) if first == NO_CELL else [first]
    while True:
        if not cells:
            raise BotError(Unworded(_NO_CELL_RETURNED, bot=name))
        if first == NO_CELL:
            first = cells[0]
        changes, grid = board.changes, game.grid
        for cell in cells:
            if grid is None or grid.layout[cell]:
                game.play(Move(Action.OPEN, cell))
                grid = game.grid
            else:
                # A shortcut: no dealer acts on a safe cell, and nobody needs the game's record.
                board.open(cell)
        if board.is_over():
            return first
        if board.changes == changes:
            row, column = divmod(cells[0], board.columns)
            raise BotError(Unworded(_ALREADY_OPEN, bot=name, row=row, column=column))
        cells = bot(game.position())
