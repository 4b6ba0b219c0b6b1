"""What each symbol may stand for. Letters are in upper case, as `lines` leaves them."""

DIGITS = "012345678"
BLANK = " "
SQUARES = "⬜⬛◻◼◽◾▫▪■□▢☐🔲🔳🟦🟩🟨🟧🟥🟪🟫█▓▒░"

COVERED = "HUX#?❓❔"
USUALLY_COVERED = "-_–—·" + SQUARES  # but some people write a zero so
USUALLY_ZERO = ".•O" + BLANK  # but some people write a covered cell so
FLAGS = "F!M🚩⛳🏴🏳⚑⚐❗"
MINES = "*@B9💣💥"  # in a position, each is a flag

KNOWN = frozenset(DIGITS + COVERED + USUALLY_COVERED + USUALLY_ZERO + FLAGS + MINES)
ANY_COVERED = frozenset(COVERED + USUALLY_COVERED)
WRITTEN_ZEROS = frozenset("0" + USUALLY_ZERO) - {BLANK}
SEPARATORS = "\t,;|"

# Chats show these as emoji, and give the names back when they are copied.
SHORT_NAMES = {
    "zero": "0",
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "bomb": "💣",
    "boom": "💥",
    "collision": "💥",
    "triangular_flag_on_post": "🚩",
    "triangular_flag": "🚩",
    "flag": "🚩",
    "question": "❓",
    "grey_question": "❔",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "white_medium_square": "◻",
    "black_medium_square": "◼",
    "white_small_square": "▫",
    "black_small_square": "▪",
    "white_square_button": "🔳",
    "black_square_button": "🔲",
    "blue_square": "🟦",
    "green_square": "🟩",
    "yellow_square": "🟨",
    "orange_square": "🟧",
    "red_square": "🟥",
    "purple_square": "🟪",
    "brown_square": "🟫",
}
