"""The options that choose a board, shared by every command that needs one."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from enum import StrEnum

from demine.cli.output import UsageError, complain, naming
from demine.core.cells import MAX_SIDE, NO_CELL, index_of
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Move, parse_moves
from demine.core.rules import PRESETS, BoardSpec, FirstClick, Logic, Mode, Rules, choose_rules
from demine.core.text import decode, read_file
from demine.dealer.starting import start_game
from demine.language import tr, tr_in

_RULE_OPTIONS = ("preset", "rows", "columns", "mines", "first_click", "mode", "logic")


def add_board_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(tr_in("heading in a command's help", "the board")).add_argument
    add("--preset", type=str.lower, choices=PRESETS, help=tr("default: {value}", value="standard"))
    add("--rows", type=int, metavar="N", help=tr("1 to {most}", most=MAX_SIDE))
    add("--columns", type=int, metavar="N", help=tr("1 to {most}", most=MAX_SIDE))
    add("--mines", type=int, metavar="N", help=tr("default: as dense as the preset"))
    add(
        "--first-click",
        type=str.lower,
        choices=_values(FirstClick),
        help=tr("default: the preset's"),
    )
    add(
        "--mode",
        type=str.lower,
        choices=_values(Mode),
        help=tr("default: {value}", value="classic"),
    )
    add(
        "--logic",
        type=str.lower,
        choices=_values(Logic),
        help=tr("how hard a no-guess board is"),
    )
    add("--seed", type=int, metavar="N", help=tr("the same seed deals the same board"))
    add(
        "--board", metavar=tr_in("placeholder", "FILE|CODE"), help=tr("play this layout as it lies")
    )


def _values(choices: type[StrEnum]) -> list[str]:
    """Plain strings, because argparse would show a member as `<Mode.FAIR: 'fair'>`."""
    return [choice.value for choice in choices]


def chooses_board(args: Namespace) -> bool:
    return any(getattr(args, name) is not None for name in (*_RULE_OPTIONS, "seed", "board"))


def rules_from(args: Namespace) -> Rules:
    """Return the rules that the options ask for, leaving `--board` aside."""
    return choose_rules(**{name: getattr(args, name) for name in _RULE_OPTIONS})


def given_board(args: Namespace) -> tuple[Grid, int] | None:
    """Return the layout of `--board` and its starting cell (or NO_CELL), if there is one."""
    if args.board is None:
        return None
    # Only here: the window starts without them.
    from demine.formats import read_layout
    from demine.formats.detection import links_in

    if links_in(args.board) and not os.path.exists(args.board):
        grid, start = read_layout(args.board.encode(errors="replace"))
    else:
        with naming(args.board):
            grid, start = read_layout(read_file(args.board), args.mines, complain)
    for name, actual in asdict(BoardSpec.of_grid(grid)).items():
        option, given = f"--{name}", getattr(args, name)
        if given not in (None, actual):
            raise UsageError(
                tr(
                    "{option} is {given}, but the --board has {actual}",
                    option=option,
                    given=given,
                    actual=actual,
                )
            )
    return grid, start


def game_from(args: Namespace) -> tuple[Game, int]:
    """Return the game that the options ask for, and the cell to start from (or NO_CELL)."""
    if board := given_board(args):
        grid, start = board
        return Game(Rules.of_grid(grid, classroom=args.preset == "classroom"), grid=grid), start
    return start_game(rules_from(args), args.seed), NO_CELL


def moves_from(path: str, rules: Rules) -> list[Move]:
    with naming(path):
        return list(parse_moves(decode(read_file(path)), rules.rows, rules.columns))


def first_cell(text: str, rules: Rules) -> int:
    """Read the value of `--first`, ROW,COLUMN."""
    try:
        row, column = map(int, text.strip("[]() ").replace(",", " ").split())
    except ValueError:
        raise UsageError(
            tr("--first takes ROW,COLUMN, such as 3,4, not {text}", text=repr(text))
        ) from None
    try:
        return index_of(row, column, rules.rows, rules.columns)
    except IndexError as error:
        raise UsageError(tr("--first: {cause}", cause=error)) from error
