"""`demine inspect`: say what replays, boards and positions hold."""

from argparse import ArgumentParser, Namespace
from datetime import datetime
from typing import Any

from demine.cli.output import for_each_file, print_json
from demine.core.cells import FLAG, HIDDEN, NO_CELL, find_all
from demine.core.grid import Grid
from demine.core.metrics import Metrics, greedy_zini, measure
from demine.core.position import Position
from demine.core.words import count, place, printable, seconds
from demine.formats import Replay, read
from demine.formats.contents import Contents
from demine.formats.reading import title_of

Fields = dict[str, Any]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a replay, board or position, or -"
    )


def run(args: Namespace) -> int:
    def inspect(path: str, data: bytes) -> None:
        fields = {"file": path} | _describe(read(data))
        if args.json:
            print_json(fields)
        else:
            print(*_lines(fields), sep="\n  ")

    return for_each_file(args.files, inspect)


def _describe(contents: Contents) -> Fields:
    if isinstance(contents, Position):
        size = {"rows": contents.rows, "columns": contents.columns, "mines": contents.mines}
        unknown = dict.fromkeys(("layout", "bbbv", "openings", "islands", "zini", "start"))
        return {"format": "mine"} | size | unknown | _position_fields(contents)
    grid = contents.grid
    if isinstance(contents, Replay):
        return _layout_fields(contents.format, grid, contents.metrics) | _replay_fields(contents)
    fields = _layout_fields(contents.format, grid, measure(grid))
    start = contents.start
    fields["start"] = None if start == NO_CELL else divmod(start, grid.get_num_columns())
    return fields | _position_fields(contents.position) if contents.position else fields


def _layout_fields(name: str, grid: Grid, metrics: Metrics) -> Fields:
    return {
        "format": name,
        "rows": grid.get_num_rows(),
        "columns": grid.get_num_columns(),
        "mines": grid.get_num_bombs(),
        "layout": str(grid).splitlines(),
        "bbbv": metrics.bbbv,
        "openings": metrics.openings,
        "islands": metrics.islands,
        "zini": greedy_zini(grid),
    }


def _replay_fields(replay: Replay) -> Fields:
    return {
        "result": replay.result,
        "time_ms": replay.time_ms,
        "solved_bbbv": replay.metrics.solved_bbbv,
        "left": replay.left,
        "right": replay.right,
        "chord": replay.chord,
        "player": replay.player,
        "started_at": replay.started_at,
        "mode": replay.mode,
        "assisted": replay.assisted,
    }


def _position_fields(position: Position) -> Fields:
    flags = find_all(position.cells, FLAG)
    return {
        "position": str(position).splitlines()[1:],
        "open_cells": len(position.cells) - position.cells.count(HIDDEN) - len(flags),
        "flag_cells": [divmod(flag, position.columns) for flag in flags],
    }


def _lines(fields: Fields) -> list[str]:
    name = "standard input" if fields["file"] == "-" else printable(fields["file"])
    size = f"{fields['rows']} × {fields['columns']} with {count(fields['mines'], 'mine')}"
    lines = [f"{name}: {title_of(fields['format'])}, {size}"]
    if fields["layout"]:
        lines.append(
            f"3BV {fields['bbbv']:,}, {count(fields['openings'], 'opening')}, "
            f"{count(fields['islands'], 'island')}, ZiNi {fields['zini']:,}"
        )
    else:
        opened, flags = fields["open_cells"], len(fields["flag_cells"])
        lines.append(f"{count(opened, 'open cell')}, {count(flags, 'flag')}, no layout")
    if fields.get("start"):
        lines.append(f"Starts at {place(fields['start'])}")
    return lines + _replay_lines(fields) if "result" in fields else lines


def _replay_lines(fields: Fields) -> list[str]:
    solved, time_ms = fields["solved_bbbv"], fields["time_ms"]
    left, right, chord = fields["left"], fields["right"], fields["chord"]
    clicks = left + right + chord
    result = f"{fields['result'].capitalize()} after {seconds(time_ms)}, {solved:,} 3BV solved"
    speed = f", {solved * 1000 / time_ms:.3f} 3BV/s" if time_ms else ""
    work = f"{count(clicks, 'click')} ({left:,} left, {right:,} right, {chord:,} chord)"
    efficiency = f", efficiency {solved / clicks:.0%}" if clicks else ""
    start = fields["started_at"]
    notes = [
        fields["player"] and f"by {fields['player']}",
        start and f"on {datetime.fromtimestamp(start):%Y-%m-%d at %H:%M}",
        fields["mode"] != "classic" and f"in {fields['mode']} mode",
        fields["assisted"] and "with help, such as a known board",
    ]
    played = " ".join(filter(None, notes))
    return [result + speed, work + efficiency] + [f"Played {played}"] * bool(played)
