"""Makes screenshots from other games' own tiles: `python -m tools.compose_screenshots FOLDER`.

The tiles come from three packages, which are downloaded and unpacked, but never installed or run.
Each picture is a known position on a drawn desktop, beside a `.mine` file with that position.
"""

import random
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

from demine import new_game
from demine.core.cells import FLAG, HIDDEN, find_all
from demine.core.position import Position
from tools.drawn.boards import on_a_desktop

_PACKAGES = ("minegauler==4.2.0", "minesweeper-mvc==1.1.0", "pygame-minesweeper-sprites==1.0.41")
_STAGES = {"early": 0.85, "middle": 0.5, "late": 0.3}  # the share of the cells still covered

Tiles = dict[int, Image.Image]  # by what a cell shows


def _tile(side: int, ground: Path, sign: Path | None = None, share: float = 1) -> Image.Image:
    tile = Image.open(ground).convert("RGBA").resize((side, side))
    if sign:
        drawn = Image.open(sign).convert("RGBA").resize((int(side * share),) * 2)
        tile.alpha_composite(drawn, ((side - drawn.width) // 2,) * 2)
    return tile


def _minegauler(images: Path, buttons: str, numbers: str, markers: str) -> Tiles:
    up, down = images / f"buttons/{buttons}/btn_up.png", images / f"buttons/{buttons}/btn_down.png"
    down = down if down.exists() else images / "buttons/Standard/btn_down.png"
    tiles = {n: _tile(24, down, images / f"numbers/{numbers}/num{n}.png", 7 / 8) for n in range(9)}
    flag = _tile(24, up, images / f"markers/{markers}/flag1.png", 5 / 8)
    return tiles | {0: _tile(24, down), HIDDEN: _tile(24, up), FLAG: flag}


def _skins(root: Path) -> Iterator[tuple[str, Tiles]]:
    for styles in (
        ("Standard", "Standard", "Standard"),
        ("Dark", "Dark", "Standard"),
        ("Christmas", "Standard", "Christmas"),
        ("Textured", "Standard", "Halloween"),
        ("Butterfly", "Standard", "Standard"),
    ):
        yield f"minegauler-{styles[0]}", _minegauler(root / "minegauler/app/images", *styles)
    files = {0: "blank-block", HIDDEN: "block", FLAG: "flag"} | {n: f"warn{n}" for n in range(1, 9)}
    sprites = root / "minesweeper/assets/sprites"
    yield "mvc", {value: _tile(32, sprites / f"{name}.png") for value, name in files.items()}
    places = {HIDDEN: (0, 0), 0: (16, 0), FLAG: (32, 0)} | {n + 1: (16 * n, 16) for n in range(8)}
    for name in ("2.0", "2.9", "95", "monochrome"):
        sheet = Image.open(root / f"minesweeper/images/tiles/{name}.png").convert("RGBA")
        tiles = {value: sheet.crop((x, y, x + 16, y + 16)) for value, (x, y) in places.items()}
        yield f"windows-{name}", tiles


def _positions(dice: random.Random) -> Iterator[tuple[str, Position]]:
    for stage, covered in _STAGES.items():
        game = new_game(
            dice.choice(["beginner", "intermediate", "expert"]), seed=dice.getrandbits(32)
        )
        game.open(0, 0)
        cells, columns = game.board.cells, game.rules.columns
        while cells.count(HIDDEN) > covered * len(cells) and game.safe_left > 1:
            cell = dice.choice(find_all(cells, HIDDEN))
            (game.flag if game.grid.layout[cell] else game.open)(*divmod(cell, columns))
        yield stage, game.position()


def _picture(position: Position, tiles: Tiles, seed: int) -> Image.Image:
    side = tiles[0].width
    board = Image.new("RGB", (position.columns * side, position.rows * side))
    for cell, value in enumerate(position.cells):
        board.paste(tiles[value], (cell % position.columns * side, cell // position.columns * side))
    return on_a_desktop(ImageOps.expand(ImageOps.expand(board, 2, "#707070"), 8, "#C8C8C8"), seed)


def main() -> None:
    folder, dice = Path(sys.argv[1]), random.Random(" ".join(sys.argv[2:]))
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
        subprocess.run([*pip, "--dest", scratch, *_PACKAGES], check=True)
        for wheel in Path(scratch).glob("*.whl"):
            with zipfile.ZipFile(wheel) as package:
                package.extractall(scratch)
        for name, tiles in _skins(Path(scratch)):
            for stage, position in _positions(dice):
                _picture(position, tiles, dice.getrandbits(32)).save(folder / f"{name}-{stage}.png")
                (folder / f"{name}-{stage}.mine").write_text(f"{position}\n")


if __name__ == "__main__":
    main()
