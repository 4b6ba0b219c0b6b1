import struct
import zlib
from random import Random

import pytest
from PIL import Image

from demine.vision.decoding import decode
from demine.vision.pictures import PictureError, is_picture
from demine.vision.scanning import scan
from tests.formats import samples
from tests.vision.drawing import BEGINNER, drawn, rows_of, saved

IMAGE = drawn(BEGINNER)
KINDS = ["PNG", "JPEG", "WEBP", "GIF", "BMP"]


def sixteen_bits():
    return IMAGE.convert("L").convert("I").point(lambda grey: grey * 257).convert("I;16")


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(IMAGE.rotate(90, expand=True), "JPEG", exif=exif)


FILES = {kind: lambda kind=kind: saved(IMAGE, kind) for kind in KINDS} | {
    "palette": lambda: saved(IMAGE.quantize(64), transparency=63),
    "grey": lambda: saved(IMAGE.convert("L")),
    "grey and alpha": lambda: saved(IMAGE.convert("LA")),
    "16 bits": lambda: saved(sixteen_bits()),
    "CMYK": lambda: saved(IMAGE.convert("CMYK"), "JPEG"),
    "turned by EXIF": on_its_side,
    "animated": lambda: saved(IMAGE, "WEBP", save_all=True, append_images=[IMAGE.rotate(9)]),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_picture_gives_the_same_position(name):
    data = FILES[name]()
    assert is_picture(data)
    assert rows_of(scan(decode(data))) == BEGINNER.split()


def test_no_board_or_replay_is_taken_for_a_picture():
    others = [*samples.BOARDS.values(), *samples.REPLAYS.values(), b"", b"BM\0\1\5\5"]
    assert not any(map(is_picture, others))


@pytest.mark.parametrize("side", [7_072, 60_000])
def test_a_huge_picture_is_refused_by_its_header(side):
    data = saved(IMAGE)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(PictureError, match="over the limit of 50 megapixels"):
        decode(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_that_is_cut_short_is_refused(kind):
    data = saved(IMAGE, kind)
    for length in (20, len(data) // 2):
        with pytest.raises(PictureError, match="damaged"):
            decode(data[:length])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", KINDS)
def test_damage_is_never_a_fault(kind):
    random, whole, refused = Random(kind), saved(IMAGE.reduce(8), kind), 0
    for _ in range(200):
        data = bytearray(whole)
        for _ in range(3):
            data[random.randrange(random.choice((60, len(data))))] = random.randrange(256)
        try:
            decode(bytes(data))
        except PictureError:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"9x9x10", "not a picture"), (b"\0\0\0\x18ftypheic\0\0\0\0", "save it as PNG or JPEG")],
)
def test_another_format_is_named(data, cause):
    with pytest.raises(PictureError, match=cause):
        decode(data)
