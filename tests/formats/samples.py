"""One small game, encoded in every format by code that shares nothing with the readers.

...*.    Open 0,0; flag 0,3; chord on 1,2; open 0,4 and 1,4. Won in 2.5 s.
.....
*...*
"""

import math
import struct

LAYOUT = "...*./...../*...*"
MINES = [(0, 3), (2, 0), (2, 4)]
BITMAP = b"\x10\x22"
EVENTS = [
    (0, "lc", 8, 8),
    (0, "lr", 8, 8),
    (400, "mv", 30, 9),
    (500, "rc", 56, 8),
    (600, "rr", 56, 8),
    (1000, "lc", 40, 24),
    (1010, "rc", 40, 24),
    (1100, "lr", 40, 24),
    (1110, "rr", 40, 24),
    (1500, "lc", 72, 8),
    (1600, "lr", 72, 8),
    (2400, "lc", 72, 24),
    (2500, "lr", 72, 24),
]
OLD_MVF_ENDING = b"Ada".ljust(100) + b"\xee" * 22
KINDS = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]
AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}


def mine_list(first=0, mines=MINES):
    return bytes(part + first for row, column in mines for part in (column, row))


def avf(events=EVENTS, name=b"Ada", *, questions=False, version=52, after_cs=b"", extra=b""):
    mines = bytes(part + 1 for mine in MINES for part in mine)
    head = bytes([version, 9, 9, 9, 9, 6, 4, 2, 0, 3]) + mines + b"opaque [ block"
    head += bytes([17 if questions else 127, 4])
    head += b"[3|W5H3M3|3.9.2025.17:00:08:6660|3.17:00:14:081|B4T3.50]\x05\x03\x0c\x04\x07"
    body = b""
    for time, kind, x, y in events:
        seconds, hundredths = divmod(time // 10 + 100, 100)
        body += bytes([AVF_CODES[kind], x >> 8, seconds & 255, x & 255])
        body += bytes([hundredths, y >> 8, seconds >> 8, y & 255])
    tail = b"RealTime: 2.50\rSkin: 3.1\r" + name + b"\rMinesweeper Arbiter 0.52.3"
    return head + body + extra + bytes(8) + b"12cs=" + after_cs + b"\r" * 17 + tail


def rmv(
    events=EVENTS[1:], *, version=1, flags=(), mode=0, size=16, extra=b"", name=b"Ada", utf8=None
):
    left, top = (12, 56) if version == 1 else (0, 0)
    body = b""
    for time, kind, x, y in events:
        place = struct.pack(">hh", x * size // 16 + left, y * size // 16 + top)
        body += bytes([KINDS.index(kind)]) + time.to_bytes(3) + b"\0" + place + b"\x09\x00\x00"
    body += extra + b"\x10" + bytes(8)
    sections = [
        b"Vienna 5. (c)",
        b"\0\2" + bytes([len(name)]) + name + b"\0",
        (1_600_000_000).to_bytes(4) + b"\5\3\0\3" + mine_list(),
        len(flags).to_bytes(2) + mine_list(0, flags) if flags else b"",
        bytes([0, 0, mode, 3] + [4, 0, size] * (version == 2) + [utf8] * (utf8 is not None)),
    ]
    sections = [b"\nLEVEL:custom#\n", *sections] if version == 1 else [*sections, b"\0\0"]
    head = b"*rmv" + version.to_bytes(2) + b"\1\5" * (version == 2) + bytes(4)
    head += b"".join(len(section).to_bytes(2) for section in sections)
    return head + struct.pack(">IH", len(body), 4) + b"".join(sections) + body + b"sum!"


def _samples(events, bits):
    down = 0
    for time, kind, x, y in events:
        if kind != "mv":
            down ^= bits[kind[0]]
        yield time, down, x, y


def mvf(events=EVENTS, *, year=b"5", key=40694, mode=1, questions=False, extra=b""):
    size = 5 if year == b"5" else 6
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, d = math.sqrt(a + 1000), math.sqrt(b + 1000)
    values = [math.cos(c + 1000), math.sin(math.sqrt(b)), math.cos(c)]
    values += [math.sin(math.sqrt(a) + 1000), math.cos(d), math.sin(d)]
    digits = "".join(f"{abs(value):.8f}"[2:] for value in values[:size])
    order = [at for digit in "0123456789" for at in range(8 * size) if digits[at] == digit]
    body = b""
    for time, down, x, y in _samples(events, {"r": 1, "m": 2, "l": 4}):
        if size == 5:
            plain = down | y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28
        else:
            plain = down | (y + 32) << 3 | (x + 32) << 14 | time << 25
        body += sum((plain >> k & 1) << at for k, at in enumerate(order)).to_bytes(size, "little")
    body += extra
    head = (b"\x11Minesweeper Clone\x092004-200" + year).ljust(74 if size == 5 else 71)
    head += bytes([5, 22, 7, 221, 15, 12, 19, 4, mode])
    head += b"\0\2\x34" + bytes(10) if size == 5 else (2520).to_bytes(3)  # 2.52 s
    head += bytes([questions]) + b"\5\3\0\3" + mine_list(1) + b"\3Ada" + key.to_bytes(2)
    return head + (len(body) // size).to_bytes(3) + body + bytes(32)


def old_mvf(ending=OLD_MVF_ENDING):
    """A Beginner game, as these versions have no other size: one safe click, then a mine."""
    mines = [(0, column) for column in range(8)] + [(1, 0), (1, 7)]
    events = [(0, "lc", 24, 24), (0, "lr", 24, 24), (1200, "lc", 8, 8)]
    body = b"".join(
        struct.pack(">BBBHHx", time // 1000, time % 1000 // 10, down, x, y)
        for time, down, x, y in _samples(events, {"l": 1})
    )
    return b"\x08\x08\0\x0a" + mine_list(0, mines) + b"\0\0" + body + b"\0\1\x1e" + ending


def evf(
    events=EVENTS,
    *,
    version=4,
    mode=0,
    size=16,
    name=b"Ada",
    extra=b"",
    program=b"program",
    converted=True,
):
    summary = 0x88 if version == 4 and converted else 0x80
    head = bytes([version, summary] + [0] * (version >= 3))
    head += struct.pack(">BBHBHH", 3, 5, 3, size, mode, 4) + (2500).to_bytes(3 + (version == 4))
    events = [(t, KINDS.index(kind), x * size // 16, y * size // 16) for t, kind, x, y in events]
    if version < 4:
        texts = [program, name, b"", b"", b"1600000000000000", b"", b""] + [b""] * (version > 1)
        body = b"".join(
            bytes([k]) + t.to_bytes(3) + struct.pack(">HH", x, y) for t, k, x, y in events
        )
        return head + b"\0".join(texts) + b"\0" + BITMAP + body + extra + b"\0" + bytes(32)
    head += b"XX" + (1_600_000_000 * 10**6).to_bytes(8) * 2
    head += program + b"\0" + b"converter\0gbk\0" * converted
    head += name + b"\0\0\0" + b"\0\2id" + BITMAP + b"\0\1speed\0"
    body, last = b"", (0, 0, 0)
    for time, kind, x, y in events:
        body += struct.pack(">BHBBhh", 255, time - last[0], kind, 0, x - last[1], y - last[2])
        last = time, x, y
    return head + body + extra + b"\0" + b"\0\4sum!"


def rawvf(events=EVENTS, header="", name=b"Ada"):
    lines = [f"{time / 1000:.3f} {kind} ({x} {y})\n" for time, kind, x, y in events]
    text = f"\nWidth: 5\nHeight: 3\nMines: 3\n{header}\nBoard:\n000*0\n00000\n*000*\nEvents:\n"
    return b"Player: " + name + (text + "".join(lines)).encode()


REPLAYS = {
    "avf": avf(),
    "rmv-1": rmv(),
    "rmv-2": rmv(version=2, size=24),
    "mvf-0.97": mvf(),
    "mvf-2007": mvf(year=b"7", key=48385),
    "evf-0": evf(version=0),
    "evf-2": evf(version=2),
    "evf-3": evf(version=3, size=40),
    "evf-4": evf(size=20),
    "rawvf": rawvf(),
}
BOARDS = {
    "mbf": b"\5\3\0\3" + mine_list(),
    "mbf-hex": b"05 03 00 03 03 00 00 02 04 02\n",
    "pttacg": b"?b=53&m=20h\n",
    "tatham": b"5x3:1,0,m864c\n",
    "mine": b"5x3x3\nHHHMH\nHHHHH\n?HHHF\n",
    "layout": b"...*.\n.....\n*...*\n",
    "board": (
        b"# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 3\ncolumns: 5\nmines: 3\n"
        b"game_mode: classic\n\n[real]\n001*1\n11122\n*101*\n"
    ),
    "analysis": b"?analysis=afadaaadUOXOUO\n",
    "mgb": b'{"x_size": 5, "y_size": 3, "mine_coords": [[3, 0], [0, 2], [4, 2]], "per_cell": 1}\n',
    "code": b"dm1-aabqabiaaabbaivenucsk\n",
}
