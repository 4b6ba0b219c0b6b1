"""`demine`: play in a window, or in the terminal where there can be none."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace

import demine
from demine.app.play.choice.launch import Launch
from demine.cli.board_options import add_board_options, chooses_board, given_board, rules_from
from demine.cli.display import why_no_window
from demine.cli.output import UsageError, complain
from demine.core import board
from demine.core.rules import Rules
from demine.language import tr


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--terminal", action="store_true", help=tr("play in the terminal"))
    parser.add_argument("--version", action="store_true", help=tr("show the version and exit"))
    add_board_options(parser)


def run(args: Namespace) -> int:
    if args.version:
        plain = os.path.splitext(board.__file__)[1] == ".py"
        build = tr("pure Python") if plain else tr("compiled")
        print(f"demine {demine.__version__} ({build})")
        return 0
    launch = launch_from(args)
    obstacle = None if args.terminal else why_no_window()
    if not args.terminal and obstacle is None:
        from demine.gui.start import run as run_window  # only one of the two toolkits loads

        return run_window(launch)
    gc.enable()
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise UsageError(
            tr("there is no terminal to play in, and no window: {obstacle}", obstacle=obstacle)
            if obstacle
            else tr("there is no terminal to play in: run this in one, or use `demine play`")
        )
    if obstacle:
        complain(tr("playing in the terminal: {obstacle}", obstacle=obstacle))
    from demine.terminal.game import run as run_terminal

    return run_terminal(launch, obstacle)


def launch_from(args: Namespace) -> Launch:
    if given := given_board(args):
        rules = Rules.of_grid(given[0], classroom=args.preset == "classroom").checked()
        return Launch(rules, board=given)
    rules_asked = rules_from(args) if chooses_board(args) else None
    return Launch(rules_asked, args.first_click is not None, args.seed)
