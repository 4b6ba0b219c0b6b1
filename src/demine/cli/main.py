"""The entry point: picks the command, and turns bad input into one line and exit status 2."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from demine.cli.output import BAD_INPUT, complain

# Only the module of the command in use is imported: the window must start at once.
COMMANDS = {
    "play": "apply a move list to a board",
    "solve": "give the odds and the best move for positions",
    "hint": "give the simplest deduction in a position, with its proof",
    "generate": "deal boards",
    "inspect": "show the metrics of replays and boards",
    "convert": "convert a replay or a board to another format",
    "review": "judge each move of a game",
    "watch": "open a replay in the window",
    "backup": "write the whole history to one file",
    "import": "add backups and replays to the history",
    "stats": "show records, per kind of board",
    "history": "list every stored game",
    "simulate": "let a bot play many games",
}
_MODULES = {"import": "import_files"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a name must not crash a narrow encoding
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader has what it wants (`| head`). Keep the flush at exit quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (ValueError, OSError) as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    return status


def _run(words: list[str]) -> int:
    if words[:1] == ["--json"] and words[1:2] and words[1] in COMMANDS:
        words[:2] = words[1], words[0]
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = _Parser(f"demine {name}", description=COMMANDS[name], allow_abbrev=False)
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    elif words and not words[0].startswith("-"):
        if os.path.isfile(words[0]):
            raise ValueError(f"to open {words[0]}, put `watch` or `--board` before it")
        raise ValueError(f"unknown command {words[0]!r}: choose from {', '.join(COMMANDS)}")
    else:
        name = "launch"
        listing = "".join(f"\n  {command:10}{does}" for command, does in COMMANDS.items())
        parser = _Parser(
            "demine",
            description="Play Minesweeper, in a window or the terminal.",
            epilog=f"other commands (demine COMMAND --help):{listing}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
    command = import_module(f"demine.cli.{_MODULES.get(name, name)}")
    command.configure(parser)
    # Options may stand between file names. That takes longer, so the game itself goes without.
    parse = parser.parse_args if name == "launch" else parser.parse_intermixed_args
    status: int = command.run(parse(words))
    return status
