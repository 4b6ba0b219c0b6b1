"""Large data, such as a graph or a picture, which the page is sent only when it has changed."""

from collections.abc import Callable
from itertools import count

from demine.browser.nodes import Child, node

_stamps = count(1)


class Parcels:
    """`web/src/main/widgets/study/parcels.ts` keeps the latest of each name."""

    def __init__(self) -> None:
        self._sent: dict[str, tuple[object, int]] = {}
        self._waiting: dict[str, object] = {}

    def stamp(self, name: str, source: object, make: Callable[[], object]) -> int:
        """Send what `make` returns, if `source` is new. A node holds the stamp, to be redrawn."""
        if name not in self._sent or self._sent[name][0] != source:
            self._sent[name], self._waiting[name] = (source, next(_stamps)), make()
        return self._sent[name][1]

    def delivery(self) -> Child:
        """It is made last and goes in the bar, which the page draws before all that needs it."""
        waiting, self._waiting = self._waiting, {}
        return node("parcels", contents=waiting) if waiting else None
