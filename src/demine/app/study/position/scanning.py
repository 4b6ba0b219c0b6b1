"""From a picture to a sketch. It is slow work, and loads the reader only when it is asked to."""

from demine.app.study.position.screenshot import Screenshot
from demine.app.study.position.sketch import Sketch, Total
from demine.vision.pictures import Pixels


def sketch_of(picture: bytes | Pixels, mines: int | None = None) -> Sketch:
    """Read a picture's file, or its pixels. Raises PictureError if it shows no board."""
    from demine.vision.scanning import scan

    if isinstance(picture, bytes):
        from demine.vision.decoding import decode  # a browser has no Pillow, and decodes itself

        picture = decode(picture)
    found = scan(picture, mines)
    known = Total.ASSUMED if found.is_assumed else Total.GIVEN
    return Sketch(
        found.position,
        Total.UNKNOWN if found.mines is None else known,
        Screenshot.cut_from(picture, found),
        found.doubtful,
    )
