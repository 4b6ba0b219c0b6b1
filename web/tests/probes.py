"""Questions that are put both to this Python and to the site's: see `inside.call`."""

import sys
from datetime import date
from importlib import import_module
from pathlib import Path

from demine import new_game
from demine.coach.hints import HintKind, hint
from demine.coach.review import review
from demine.core.text import decode
from demine.dealer.daily import daily_board
from demine.formats.replays.names import read_name
from demine.solver import best_move, odds


def game(mode, seed):
    """Follow the hints through an Expert game. Return what is exact, and then the chances."""
    played = new_game("expert", mode=mode, first_click="opening", seed=seed)
    played.open(3, 3)
    facts, chances, near = [str(played.grid)], [], 0
    while played.status == "playing":
        position = played.position()
        found = hint(position, near)
        near = found.cell
        facts += [step.text for step in found.steps]
        if found.kind is HintKind.GUESS or len(facts) % 40 == 0:
            facts.append(str(best_move(position)))
            chances += odds(position).chances
        (played.flag if found.kind is HintKind.MINE else played.open)(*divmod(near, 30))
    judged = review(played.record())
    facts += [str(played.grid), judged.sentence, *(move.text for move in judged.moves)]
    return facts, [*chances, judged.survival]


def dailies():
    boards = [daily_board(date(2027, 1, day)) for day in range(11, 18)]
    return [[str(grid), start] for grid, start in boards]


def texts():
    encodings = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
    files = ["3x3x2 é".encode(name) for name in encodings] + [b"3x3x2 \x80"]
    return [*map(decode, files), read_name(b"\xd5\xc5\xce\xb0"), read_name(b"M\xfcller")]


def file_of(module):
    return import_module(module).__file__


def failed_imports(folder):
    """Import every module in a folder of `sys.path`. Return their number, and the failures."""
    files = (path for path in Path(folder).rglob("*") if path.suffix in (".pyc", ".so"))
    parts = (str(path.relative_to(folder)).partition(".")[0].split("/") for path in files)
    names = sorted(".".join(each).removesuffix(".__init__") for each in parts)
    failed = {}
    for name in names:
        try:
            import_module(name)
        except Exception:
            failed[name] = repr(sys.exception())
    return len(names), failed
