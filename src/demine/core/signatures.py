"""Knowing a picture by its first bytes. It is here because a picture may be a larger file."""

import re

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    # Two letters alone could start a board's file, so the size of the header must fit too.
    "BMP": rb"BM.{4}\0{4}.{4}[\x0c\x28\x34\x38\x40\x6c\x7c]\0{3}",
    "HEIF": rb"\0\0\0.ftyp(?:hei[cx]|mif1)",
    "AVIF": rb"\0\0\0.ftypavi[fs]",
}


def picture_format(data: bytes) -> str | None:
    """Name the format of a picture, which may be damaged. Return None for any other file."""
    head = data[:20]
    for name, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return name
    return None
