"""The competitive figures of a review, as they stood at the moment on show."""

from collections.abc import Iterable

from demine.app.entry_words import Figure
from demine.app.figures import Reckoner, figure
from demine.app.page import Page
from demine.app.ports import Callback, Lane
from demine.app.study.review.replay_player import ReplayPlayer
from demine.core.metrics import Metrics
from demine.language import tr


class RunningFigures:
    def __init__(self, page: Page, player: ReplayPlayer) -> None:
        self._player = player
        self._reckoner: Reckoner | None = None
        self._measured: tuple[int, Metrics] | None = None  # a step outlasts many frames
        self._preparing = page.services.task(Lane.CHORES)
        page.tasks.add(self._preparing)

    def start(self, ready: Callback) -> None:
        def take(reckoner: Reckoner) -> None:
            self._reckoner = reckoner
            ready()

        record = self._player.record
        self._preparing.start(lambda job: Reckoner(record), take, lambda _: None, tr("Reviewing…"))

    def now(self, names: Iterable[str]) -> list[Figure]:
        player, reckoner = self._player, self._reckoner
        if reckoner is None:
            return [figure(name, None) for name in names]
        if self._measured is None or self._measured[0] != player.step:
            self._measured = player.step, reckoner.measure(player.game)
        return reckoner.figures(names, player.time_ms, player.moves_made, self._measured[1])
