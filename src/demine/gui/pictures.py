"""Between Qt's pictures and the plain pixels that the reader of screenshots takes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from demine.vision.pictures import Pixels, check_picture_size, is_picture

_FILES = ("image/png", "image/jpeg", "image/webp")


def picture_in(data: QMimeData) -> Callable[[], bytes | Pixels] | None:
    """Return a way to get a pasted or dropped picture that any thread may call.

    A picture's file is preferred: Qt would decode it on this thread, whatever its size.
    """
    for kind in filter(data.hasFormat, _FILES):
        if is_picture(file := bytes(data.data(kind).data())):
            return lambda: file
    image = data.imageData() if data.hasImage() else None
    image = image if image is None or isinstance(image, QImage) else image.toImage()
    return None if image is None or image.isNull() else partial(_pixels_of, image)


def image_of(pixels: Pixels) -> QImage:
    line = len(pixels.data) // pixels.height
    form = (
        QImage.Format.Format_RGB888 if line == 3 * pixels.width else QImage.Format.Format_RGBA8888
    )
    return QImage(pixels.data, pixels.width, pixels.height, line, form).copy()


def _pixels_of(image: QImage) -> Pixels:
    check_picture_size(image.width(), image.height())
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)  # whose rows need no padding
    return Pixels(plain.width(), plain.height(), bytes(plain.constBits()))
