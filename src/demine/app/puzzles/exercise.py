"""Which drill comes next."""

import random
from contextlib import suppress
from dataclasses import dataclass

from demine.app.ports import Store
from demine.coach import drills, patterns
from demine.coach.drills import Drill
from demine.coach.patterns import PATTERNS
from demine.core.errors import InputError, StoreError
from demine.core.history import Card
from demine.core.position import Position
from demine.core.randomness import fresh_seed
from demine.language import tr

WHAT_IS_DUE = ""  # as a subject, in place of a pattern

_DRAWN_FROM = 5  # due drills, so that one can be passed over


@dataclass(frozen=True, slots=True)
class Exercise:
    drill: Drill
    title: str
    lesson: str
    card: Card | None = None  # set if it is one of the player's own
    is_next_lesson: bool = False


def subject_name(pattern: str) -> str:
    """Name a pattern where it stands alone, as in a list."""
    name = patterns.title(pattern)
    return name[:1].upper() + name[1:]


def on_pattern(pattern: str) -> Exercise:
    title = tr("Drill: {pattern}", pattern=patterns.title(pattern))
    return Exercise(drills.generated(pattern, fresh_seed()), title, patterns.lesson(pattern))


def whatever_is_next(store: Store, now: float, lessons_passed: int) -> Exercise:
    """Return a drill that is due, or else the next lesson, or else one on any pattern."""
    if own := _due_drill(store, now):
        return own
    if not 0 <= lessons_passed < len(PATTERNS):
        return on_pattern(random.choice(PATTERNS))
    pattern = PATTERNS[lessons_passed]
    title = tr(
        "Lesson {number} of {total}: {pattern}",
        number=lessons_passed + 1,
        total=len(PATTERNS),
        pattern=patterns.title(pattern),
    )
    drill = drills.generated(pattern, fresh_seed())
    return Exercise(drill, title, patterns.lesson(pattern), is_next_lesson=True)


def _due_drill(store: Store, now: float) -> Exercise | None:
    try:
        cards = store.due_cards(now)
    except StoreError:
        return None  # the lessons need no history
    soonest = cards[:_DRAWN_FROM]
    for card in random.sample(soonest, len(soonest)) + cards[_DRAWN_FROM:]:
        with suppress(InputError):  # skip one that is damaged
            drill = Drill(Position.parse(card.position), card.pattern)
            drills.check(drill, set(), set())
            lesson = tr("This is a spot that cost you before, turned or mirrored.")
            return Exercise(drills.turned(drill, fresh_seed()), tr("Your own drill"), lesson, card)
    return None
