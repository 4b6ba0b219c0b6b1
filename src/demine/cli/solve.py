"""`demine solve`: the odds and the best move for positions."""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from demine.cli.output import for_each_file, print_json
from demine.coach.phrases import why_not_safest
from demine.core.cells import FLAG, find_all
from demine.core.position import Position
from demine.core.text import decode
from demine.core.words import count, percent, place, printable
from demine.solver import Odds, odds
from demine.solver.guessing.guess import Advice, advise

_SAFE, _MINE, _OPEN, _BEST = "bold green", "bold red", "dim", "bold reverse"
_RISKS = ((0.2, "cyan"), (0.5, "yellow"), (1.0, "magenta"))
_MOST_COLOURED = 40_000  # cells; styling a larger board takes longer than solving it


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a position (.mine), or -")


def run(args: Namespace) -> int:
    def solve(path: str, data: bytes) -> None:
        position = Position.parse(decode(data))
        chances = odds(position)
        advice = advise(position) if max(chances.chances) >= 0 else None
        if advice and advice.risk == 1:
            advice = None  # only mines are left
        if args.json:
            print_json({"file": path} | _fields(position, chances, advice))
            return
        if len(args.files) > 1:
            print(f"{printable(path)}:")
        _print_board(position, chances, advice)
        print(*_summary(position, chances, advice), sep="\n")

    return for_each_file(args.files, solve)


def _fields(position: Position, chances: Odds, advice: Advice | None) -> dict[str, object]:
    flat, columns = [None if chance < 0 else chance for chance in chances.chances], position.columns
    return {
        "odds": [flat[at : at + columns] for at in range(0, len(flat), columns)],
        "exact": chances.exact,
        "safe": chances.safe,
        "mines": chances.mines,
        "best": divmod(advice.cell, columns) if advice else None,
    }


def _print_board(position: Position, chances: Odds, advice: Advice | None) -> None:
    from rich.console import Console
    from rich.text import Text

    console, columns = Console(soft_wrap=True), position.columns
    coloured = console.is_terminal and len(position.cells) <= _MOST_COLOURED
    margin = len(str(position.rows))
    print(" " * margin + "".join(f"{column + 1:>5}" for column in range(columns)))
    for row in range(position.rows):
        cells = [(f"{row + 1:>{margin}}", "")]
        for cell in range(row * columns, (row + 1) * columns):
            label, style = _label(position.cells[cell], chances.chances[cell])
            if advice and cell == advice.cell:
                cells += [(" " * (4 - len(label)), ""), (f"→{label}", _BEST)]
            else:
                cells.append((label.rjust(5), style))
        if coloured:
            runs = groupby(cells, key=lambda cell: cell[1])
            console.print(Text.assemble(*(("".join(c[0] for c in run), s) for s, run in runs)))
        else:
            print("".join(label for label, _ in cells))


def _label(value: int, chance: float) -> tuple[str, str]:
    """Return a cell's text and style."""
    if chance < 0:
        return str(value or "."), _OPEN
    if chance == 0:
        return "safe", _SAFE
    if chance == 1:
        return "mine", _MINE
    return percent(chance), next(style for limit, style in _RISKS if chance < limit)


def _summary(position: Position, chances: Odds, advice: Advice | None) -> list[str]:
    lines = [
        f"Certain: {count(len(chances.safe), 'safe cell')}, {count(len(chances.mines), 'mine')}."
    ]
    if not chances.exact:
        lines.append("The position is too tangled to count, so the percentages are estimates.")
    wrong = [cell for cell in find_all(position.cells, FLAG) if chances.chances[cell] == 0]
    if wrong:
        first = place(divmod(wrong[0], position.columns))
        others = f", and {count(len(wrong) - 1, 'other')}" if len(wrong) > 1 else ""
        lines.append(f"Wrong flags: the one at {first}{others}.")
    if advice is None:
        return [*lines, "Nothing is left to open."]
    risk = f"{percent(advice.risk)} risk" if advice.risk else "safe"
    lines.append(f"Best move: open {place(divmod(advice.cell, position.columns))} ({risk}).")
    if advice.why:
        lines.append(
            f"The safest cell has {percent(advice.lowest_risk)} risk, but {why_not_safest(advice)}."
        )
    return lines
