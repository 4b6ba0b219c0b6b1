"""Hands out a simulation's games in batches, and adds up the results."""

from collections import deque
from collections.abc import Callable, Iterator

from demine.bots.batches import Batch, Match
from demine.bots.tally import Tally
from demine.bots.workers import Workers

_BATCH_SECONDS = 0.2  # long beside the cost of sending one, short beside a person's patience


def simulate(match: Match, games: int, workers: Workers) -> Iterator[list[Tally]]:
    """Yield each bot's tally so far, after every batch.

    A game depends only on its number, and batches are taken in order. So neither their size nor
    their place changes a tally, or which of a bot's faults is met first.
    """
    tallies = [Tally()] * len(match.bots)
    under_way: deque[Callable[[], Batch]] = deque()
    started, size = 0, 1
    while started < games or under_way:
        room = workers.room()
        while started < games and len(under_way) < room:
            # Smaller toward the end, so that all workers finish together.
            end = started + max(min(size, (games - started) // room), 1)
            under_way.append(workers.start(match, range(started, end)))
            started = end
        batch = under_way.popleft()()
        tallies = [tally.plus(more) for tally, more in zip(tallies, batch.tallies, strict=True)]
        played = batch.tallies[0].games
        size = min(int(played * _BATCH_SECONDS / max(batch.seconds, 1e-6)), 8 * played)
        yield tallies
