"""What goes into the reader and what comes out. This module loads neither numpy nor Pillow."""

from dataclasses import dataclass
from typing import NamedTuple

from demine.core.errors import FormatError
from demine.core.position import Position
from demine.core.signatures import picture_format
from demine.language import number, tr

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MOST_PIXELS = 50_000_000


class PictureError(FormatError):
    """A picture is damaged or too large, or shows no board."""


class Pixels(NamedTuple):
    """Rows from the top, with 3 (RGB) or 4 (RGBA) bytes a pixel and no padding."""

    width: int
    height: int
    data: bytes


class Box(NamedTuple):
    """Where the board is, in the picture's pixels."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Scan:
    """The position that a picture shows. It is sure only if `doubtful` is empty."""

    rows: int
    columns: int
    cells: bytes  # as in a Position: 0 to 8, HIDDEN or FLAG
    mines: int | None  # the given total, or the assumed one
    is_assumed: bool  # the total is that of a well-known size
    doubtful: dict[int, tuple[int, ...]]  # the other values that a cell may have, likeliest first
    box: Box

    @property
    def position(self) -> Position:
        """It has no mines while the total is unknown."""
        return Position(self.rows, self.columns, self.mines or 0, self.cells)


def is_picture(data: bytes) -> bool:
    """Tell a picture by its signature. It may still be one that cannot be decoded."""
    return picture_format(data) is not None


def undecodable(name: str) -> PictureError:
    """Say why a picture in this format did not decode."""
    if name in ("HEIF", "AVIF"):
        return PictureError(
            tr("a picture in {format} cannot be read: save it as PNG or JPEG", format=name)
        )
    return PictureError(tr("the picture is damaged or incomplete"))


def check_picture_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise PictureError(tr("the picture is empty"))
    if width * height > MOST_PIXELS:
        raise PictureError(
            tr(
                "the picture has {width} × {height} pixels, over the limit of 50 megapixels",
                width=number(width),
                height=number(height),
            )
        )
