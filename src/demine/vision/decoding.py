"""From a picture's file to its pixels. Only this module needs Pillow: a browser has its own."""

import struct
from collections.abc import Callable
from io import BytesIO

from PIL import (
    BmpImagePlugin,
    GifImagePlugin,
    Image,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from demine.core.signatures import picture_format
from demine.language import tr
from demine.vision.pictures import PictureError, Pixels, check_picture_size, undecodable

# `Image.open` has a size limit of its own, which warns or fails before ours can name the size.
_OPENERS: dict[str, Callable[[BytesIO], Image.Image]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "WEBP": WebPImagePlugin.WebPImageFile,
    "GIF": GifImagePlugin.GifImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
}
# Pillow has no one error for a damaged file.
_DAMAGE = (
    OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error,
    Image.DecompressionBombError,
)  # fmt: skip


def decode(data: bytes) -> Pixels:
    """Return a picture's pixels, the right way up. Raises PictureError with the cause."""
    name = picture_format(data)
    if name is None:
        raise PictureError(tr("not a picture in PNG, JPEG or WebP"))
    if name not in _OPENERS:
        raise undecodable(name)
    try:
        with _OPENERS[name](BytesIO(data)) as image:
            check_picture_size(*image.size)  # only the header has been read so far
            image.load()
            plain = _in_plain_colours(_upright(image))
            return Pixels(plain.width, plain.height, plain.tobytes())
    except PictureError:
        raise
    except _DAMAGE as error:
        raise undecodable(name) from error


def _upright(image: Image.Image) -> Image.Image:
    try:
        ImageOps.exif_transpose(image, in_place=True)
    except _DAMAGE:
        return image  # a damaged note about the camera does not spoil the pixels
    return image


def _in_plain_colours(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white, rather than scale them.
        image = image.point(lambda grey: grey / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)
