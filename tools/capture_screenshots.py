"""Captures Debian's Minesweepers in play, with their positions, to test the screenshot reader.

    .venv/bin/python -m tools.capture_screenshots build/captures
    .venv/bin/python -m benchmarks.screenshots build/captures

It needs gnome-mines, kmines, xbomb, xdemineur, sgt-puzzles, dbus, xvfb, xdotool and a C compiler.
The pictures are those programs' artwork, so keep them out of the repository.

Each program is made to deal a layout of ours: Tatham's by a game id, and the others through a
library that replaces their random numbers. The same clicks are played in demine's own rules,
which gives the position. The reader is used only to find where to click, before any move.
"""

import argparse
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageGrab

from benchmarks.screen import virtual_screen
from demine import Game, Grid
from demine.core.cells import HIDDEN, find_all, neighbours
from demine.vision.pictures import Box, Pixels
from demine.vision.scanning import scan

_DICE = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
static int is_game(void *caller) {  /* and not one of its libraries */
    Dl_info info;
    return dladdr(caller, &info) && strstr(info.dli_fname, "/games/");
}
static unsigned next(void) {
    static char *rest;
    if (!rest) rest = getenv("DICE");
    return *rest ? strtoul(rest, &rest, 10) : 0;
}
int rand(void) { return is_game(__builtin_return_address(0)) ? next() : random(); }
int g_random_int_range(int low, int high) {
    return is_game(__builtin_return_address(0)) ? next() : low + random() % (high - low);
}
void _ZN16QRandomGenerator10_fillRangeEPvS0_(void *generator, unsigned *at, unsigned *end) {
    while (at < end) *at++ = is_game(__builtin_return_address(0)) ? next() : random();
}
"""


class Setup(NamedTuple):
    program: str
    theme: str
    rows: int
    columns: int
    mines: int


_SETUPS = [
    *(
        Setup("gnome-mines", theme + shade, *size)
        for theme in ("default", "classic", "bgcolors")
        for shade, size in (("", (15, 20, 48)), ("-dark", (10, 10, 20)))
    ),
    *(
        Setup("kmines", theme, *size)
        for theme in ("default", "classic", "green", "graveyard-mayhem")
        for size in ((9, 9, 10), (16, 16, 40))
    ),
    Setup("xbomb", "1", 8, 8, 10),
    Setup("xbomb", "2", 16, 16, 40),
    Setup("xbomb", "3", 16, 30, 99),
    Setup("sgt-mines", "plain", 16, 30, 99),
    Setup("sgt-mines", "plain", 10, 12, 30),
    Setup("xdemineur", "plain", 16, 20, 60),
]


def prepared(setup: Setup, mines: list[int], home: Path) -> tuple[list[str], list[int]]:
    """Write a program's settings. Return its command, and the random numbers that deal `mines`."""
    program, theme, rows, columns, total = setup
    command = [f"/usr/games/{program}"]
    pairs = [part for mine in mines for part in divmod(mine, columns)[::-1]]
    if program == "gnome-mines":
        settings = home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(
            f"[org/gnome/Mines]\ntheme='{theme.removesuffix('-dark')}'\nmode=3\nxsize={columns}\n"
            f"ysize={rows}\nnmines={total}\nwindow-width=900\nwindow-height=700\n"
        )
        return ["env", "GTK_THEME=Adwaita" + ":dark" * ("dark" in theme), *command], pairs
    if program == "kmines":
        (home / ".config").mkdir()
        level = "Easy" if rows == 9 else "Medium"
        (home / ".config/kminesrc").write_text(
            f"[KgTheme]\nTheme=themes/{theme}.desktop\n[KgDifficulty]\nLevel={level}\n"
        )
        dice = [0, *(int((mine + 0.5) / (rows * columns) * 2**32) for mine in mines)]
        return [*command, "--geometry", "760x640"], dice
    if program == "xbomb":
        # It is set-group-id for its score file, so only a plain copy of it loads our library.
        (home / "games").mkdir()
        copy = Path(shutil.copyfile(command[0], home / "games/xbomb"))
        copy.chmod(0o700)
        return [str(copy), "-square", f"-{theme}"], [part << 8 for part in pairs]
    if program == "xdemineur":
        dice = [mine - before for before, mine in enumerate(mines)]
        return [*command, "-geometry", f"{columns}x{rows}", "-m", str(total)], dice
    bits = "".join("01"[cell in mines] for cell in range(rows * columns))
    digits = "".join(f"{int(bits[at : at + 4], 2):x}" for at in range(0, len(bits), 4))
    return [*command, f"{columns}x{rows}:0,0,u{digits}"], []


@contextmanager
def running(setup: Setup, mines: list[int], library: Path) -> Iterator[dict[str, str]]:
    with virtual_screen(1280, 800) as screen, tempfile.TemporaryDirectory() as home:
        command, dice = prepared(setup, mines, Path(home))
        world = {"PATH": os.environ["PATH"], "HOME": home, "GSETTINGS_BACKEND": "keyfile"}
        world |= screen | {"DICE": " ".join(map(str, dice)), "NO_AT_BRIDGE": "1"}
        command = ["dbus-run-session", "env", f"LD_PRELOAD={library}", *command]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=world, start_new_session=True, **quiet) as program:
            try:
                time.sleep(4)
                yield world
            finally:
                os.killpg(program.pid, signal.SIGTERM)


def grab(world: dict[str, str]) -> Image.Image:
    time.sleep(1)
    return ImageGrab.grab(xdisplay=world["DISPLAY"])


def click(world: dict[str, str], x: float, y: float, button: int) -> None:
    words = ["mousemove", round(x), round(y), "click", button, "sleep", 0.03]
    subprocess.run(["xdotool", *map(str, words)], env=world, check=True)


def capture(setup: Setup, library: Path, folder: Path, seed: str, boxes: dict[Setup, Box]) -> None:
    program, theme, rows, columns, total = setup
    name = f"{program}-{theme}-{rows}x{columns}"
    random = Random(name + seed)
    # The game starts with an opening in the top left corner, where xdemineur makes its own.
    free = sorted(set(range(1, rows * columns)) - set(neighbours(0, rows, columns)))
    mines = sorted(random.sample(free, total))
    layout = bytes(cell in mines for cell in range(rows * columns))
    game = Game.from_grid(Grid.from_layout(rows, columns, layout))
    with running(setup, mines, library) as world:
        if program == "gnome-mines":
            start_custom_game(world)
        alike = setup._replace(theme="")  # a theme does not move the board
        box = boxes[alike] = boxes.get(alike) or find_board(grab(world), setup)

        def play(cell: int, button: int) -> None:
            row, column = divmod(cell, columns)
            x, y = (column + 0.5) / columns, (row + 0.5) / rows
            click(world, box.left + x * box.width, box.top + y * box.height, button)
            (game.open if button == 1 else game.flag)(row, column)

        def save(stage: str) -> None:
            grab(world).save(folder / f"{name}-{stage}.png")
            (folder / f"{name}-{stage}.mine").write_text(f"{game.position()}\n")

        if program in ("xdemineur", "sgt-mines"):
            game.open(0, 0)
        else:
            play(0, 1)
        for stage, covered in (("early", 0.85), ("middle", 0.5), ("late", 0.2)):
            while len(hidden := list(find_all(game.board.cells, HIDDEN))) > covered * len(layout):
                cell = random.choice(hidden)
                if layout[cell] or sum(not layout[each] for each in hidden) > 1:
                    play(cell, 3 if layout[cell] else 1)
            save(stage)
        unflagged = [cell for cell in hidden if layout[cell]]
        if unflagged and program in ("gnome-mines", "kmines", "sgt-mines"):
            before = game.position()
            play(unflagged[0], 1)
            save("lost")
            (folder / f"{name}-lost.mine").write_text(f"{before}\n")


def start_custom_game(world: dict[str, str]) -> None:
    for x, y in ((600, 520), (450, 440)):  # "Custom", and then "Play Game"
        click(world, x, y, 1)
        time.sleep(1)


def find_board(picture: Image.Image, setup: Setup) -> Box:
    found = scan(Pixels(*picture.size, picture.tobytes()))
    if (found.rows, found.columns) != (setup.rows, setup.columns):
        raise SystemExit(f"{setup}: the board was read as {found.rows} × {found.columns}")
    return found.box


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="a program's name")
    parser.add_argument("--seed", default="", help="any text, for other games")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        library = Path(scratch) / "dice.so"
        build = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", library]
        subprocess.run(build, input=_DICE, text=True, check=True)
        boxes: dict[Setup, Box] = {}
        for setup in _SETUPS:
            if args.only in setup.program:
                capture(setup, library, args.folder, args.seed, boxes)
                print(*setup, flush=True)


if __name__ == "__main__":
    main()
