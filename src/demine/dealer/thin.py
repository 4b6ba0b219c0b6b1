"""No-guess layouts for boards one or two cells wide, which random search would hardly ever find.

No number can tell the two cells across such a board apart, so mines must come in walls that span
its width. No number sees past a wall either, so only the mine total can decide the cells beyond
one: they must be all mines or all safe.
"""

from demine.core.randomness import RandomStream
from demine.core.rules import Logic, Rules


def is_thin(rules: Rules) -> bool:
    return min(rules.rows, rules.columns) <= 2


def thin_layout(rules: Rules, first: int, stream: RandomStream) -> bytes | None:
    """Return a layout that logic clears from `first`, or None if there is none."""
    upright = rules.rows > rules.columns
    width, length = sorted((rules.rows, rules.columns))
    start = first // rules.columns if upright else first % rules.columns
    before, after = range(start - 1), range(start + 2, length)
    walls, odd = divmod(rules.mines, width)
    if odd or walls > len(before) + len(after) or rules.logic in (Logic.PATTERNS, Logic.DEEP):
        return None

    if rules.logic == Logic.ANY and walls == 1:
        places = [[*before, *after][stream.below(len(before) + len(after))]]
    elif rules.logic == Logic.ANY and walls == 2 and before and after:
        places = [side[stream.below(len(side))] for side in (before, after)]
    else:
        shares = range(max(walls - len(after), 0), min(walls, len(before)) + 1)
        share = shares[stream.below(len(shares))]
        places = [*range(share), *range(length - (walls - share), length)]

    line = bytearray(length)
    for place in places:
        line[place] = 1
    return bytes(mine for mine in line for _ in range(width)) if upright else bytes(line) * width
