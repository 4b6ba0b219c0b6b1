"""The ways in which people write a board, and positions from real games to write."""

import random

from demine import new_game
from demine.core.cells import find_all

KEYCAPS = [f"{count}\ufe0f\u20e3" for count in range(9)]
NAMES = [":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"]


def symbols(covered="H", zero="0", flag="F", digits="012345678"):
    return [zero, *digits[1:], covered, flag]


SYMBOLS = {
    **{f"covered {each}": symbols(covered=each) for each in "x#?-_U.·■□⬜⬛🟦"},
    **{f"{each} and dots": symbols(each, ".") for each in "Hx#?-_U■⬜"},
    **{f"{each} and spaces": symbols(each, " ") for each in "Hx#?-·■"},
    **{f"flag {each}": symbols("#", flag=each) for each in "f*!🚩⚑"},
    "zeros as dashes": symbols("x", "-"),
    "two squares": symbols("🟦", "⬜", "🚩", KEYCAPS),
    "keycaps": symbols("⬜\ufe0f", KEYCAPS[0], "🚩", KEYCAPS),
    "short names": symbols(":white_large_square:", NAMES[0], ":triangular_flag_on_post:", NAMES),
}
ROWS = {
    "packed": "".join,
    "spaced": " ".join,
    "stripped": lambda cells: "".join(cells).rstrip(),
    "commas": lambda cells: ",".join(cell.strip() for cell in cells),
    "semicolons": lambda cells: ";".join(f'"{cell.strip()}"' for cell in cells),
    "tabs": lambda cells: "\t".join(cell.strip() for cell in cells),
    "table": lambda cells: f"| {' | '.join(cells)} |",
    "brackets": lambda cells: "".join(f"[{cell}]" for cell in cells),
    "spoilers": lambda cells: "".join(f"||{cell}||" for cell in cells),
    "quoted": lambda cells: "> " + "".join(cells),
}
AROUND = {
    "bare": "{}",
    "windows": "\ufeff{}\r\n",
    "title": "Any safe cell here?\n{}\n",
    "remark": "{}\nThanks in advance!",
    "post": "Stuck at 12:30, game 3\n\n```text\n{}\n```\n\nIs it a 50/50? https://example.org/?v=1\n",
}


def played_position(seed, most=12):
    """Return a position that a player could be in, with some right flags."""
    dice = random.Random(seed)
    rows, columns = dice.randint(3, most), dice.randint(4, most)
    mines = rows * columns // dice.randint(5, 8)
    game = new_game(rows=rows, columns=columns, mines=mines, first_click="opening", seed=seed)
    game.open(dice.randrange(rows), dice.randrange(columns))
    if game.status == "won":
        return played_position(seed + 10**6, most)
    for cell in dice.sample(find_all(game.grid.layout, 1), dice.randrange(mines)):
        game.flag(*divmod(cell, columns))
    return game.position()


def written(position, alphabet, join, *, header):
    cells = [alphabet[value] for value in position.cells]
    rows = [
        join(cells[at : at + position.columns]) for at in range(0, len(cells), position.columns)
    ]
    return "\n".join(str(position).splitlines()[:header] + rows)
