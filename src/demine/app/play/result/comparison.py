"""How a win compares with the player's other wins on its kind of board."""

from collections.abc import Sequence
from typing import NamedTuple

from demine.app.entry_words import Figure
from demine.app.ports import Store
from demine.core.history import Entry, Rank
from demine.language import duration, number, sentences, tr, tr_count

_BARS = 15
_BARS_FROM_WINS = 5
_USUAL_FROM_WINS = 3
_LATEST_WINS = 500  # the chart and the usual time go by these, however long the history is
_NEAR_USUAL = 0.05


class Comparison(NamedTuple):
    text: str
    badge: str = ""
    bars: tuple[int, ...] = ()  # how many other wins took each span of time, the fastest first
    this_bar: int = 0
    others: str = ""  # names the wins in the bars
    streak: Figure | None = None


class Past(NamedTuple):
    """What the history says of a ranked win."""

    rank: Rank
    times: list[int]  # of the latest other wins, the fastest first
    streak: int


def look_up(store: Store, entry: Entry) -> Past:
    latest = store.latest_wins(entry.rules, _LATEST_WINS + 1)
    others = [win.time_ms for win in latest if win.started_at != entry.started_at]
    return Past(store.rank(entry), sorted(others[-_LATEST_WINS:]), store.streak(entry.rules))


def unranked(entry: Entry) -> Comparison:
    if entry.assisted:
        return Comparison(tr("A game with a hint, an undo or other help sets no record."))
    if entry.known_board:
        return Comparison(tr("The mines of this board could be known, so it sets no record."))
    return Comparison(tr("A win by the first click sets no record."))


def compare(entry: Entry, past: Past, *, without_a_guess: bool) -> Comparison:
    best, times = past.rank.best_other_ms, past.times
    if best is None:
        badge, text = tr("First win"), tr("This is now your time to beat.")
    elif entry.time_ms < best:
        badge, text = tr("New best"), _faster(_gap(best - entry.time_ms), without_a_guess)
        without_a_guess = False  # that has said it
    else:
        badge, text = "", _slower(entry.time_ms, best, times)
    meaning = tr("Your wins in a row on this kind of board, without help.")
    comparison = Comparison(
        sentences(text, tr("You made no guess.") if without_a_guess else ""),
        badge,
        streak=Figure(tr("Streak"), number(past.streak), meaning) if past.streak else None,
    )
    if len(times) < _BARS_FROM_WINS:
        return comparison
    bars, this_bar = histogram(times, entry.time_ms)
    if len(times) < past.rank.wins - 1:
        others = tr_count("your last {count} win", "your last {count} wins", len(times))
    else:
        others = tr_count("your other {count} win", "your other {count} wins", len(times))
    return comparison._replace(bars=bars, this_bar=this_bar, others=others)


def histogram(times: Sequence[int], this: int) -> tuple[tuple[int, ...], int]:
    """Count sorted times in even spans, and say which span has `this`. Outliers go in the ends."""
    lower, upper = times[len(times) // 4], times[len(times) * 3 // 4]
    reach = 2 * (upper - lower)
    first = max(min(times[0], this), lower - reach) - 1
    last = min(max(times[-1], this), upper + reach) + 1

    def bar(time_ms: int) -> int:
        return min(max((time_ms - first) * _BARS // (last - first), 0), _BARS - 1)

    counts = [0] * _BARS
    for time_ms in times:
        counts[bar(time_ms)] += 1
    return tuple(counts), bar(this)


def _faster(gap: str, without_a_guess: bool) -> str:
    if without_a_guess:
        return tr("{time} faster than your best, without a guess.", time=gap)
    return tr("{time} faster than your best.", time=gap)


def _slower(time_ms: int, best: int, times: Sequence[int]) -> str:
    if time_ms == best:
        return tr("That equals your best.")
    behind = _gap(time_ms - best)
    if len(times) < _USUAL_FROM_WINS:
        return tr("{time} behind your best.", time=behind)
    usual = times[len(times) // 2]
    if abs(time_ms - usual) <= usual * _NEAR_USUAL:
        return tr("About your usual time, and {time} behind your best.", time=behind)
    if time_ms < usual:
        gain = _gap(usual - time_ms)
        return tr("{gain} faster than usual, and {time} behind your best.", gain=gain, time=behind)
    return tr(
        "You usually take {usual}, and your best is {best}.",
        usual=duration(usual),
        best=duration(best),
    )


def _gap(time_ms: int) -> str:
    return duration(time_ms, 1 if time_ms >= 100 else 3)
