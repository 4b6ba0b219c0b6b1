"""The keys of a review's timeline, and its speeds."""

from functools import partial

from demine.app.page import Options
from demine.app.ports import Callback
from demine.app.study.review.page import SPEEDS, ReviewPage
from demine.language import later, plain_number, tr

KEYS_ADVICE = later("Left and Right go move by move, and Up and Down from moment to moment.")
LEGEND = later("A cross is a mistake, a diamond a forced guess, a clock a long pause.")


def timeline_keys(page: ReviewPage) -> dict[str, Callback]:
    """Return the keys that repeat while they are held. Space, which plays or stops, does not."""
    return {
        "Left": partial(page.step_by, -1),
        "Right": partial(page.step_by, 1),
        "PgUp": partial(page.step_by, -10),
        "PgDown": partial(page.step_by, 10),
        "Home": partial(page.go_to_step, 0),
        "End": partial(page.go_to_step, page.player.last_step),
        "Up": page.previous_moment,
        "Down": page.next_moment,
    }


def speeds(page: ReviewPage) -> Options:
    labels = {str(speed): f"{plain_number(speed)}×" for speed in SPEEDS}
    return Options(tr("Speed"), labels, str(page.speed))
