"""Keeps the page up to date: it is sent only the regions that have changed."""

import json
from collections.abc import Callable, Mapping
from functools import partial

from demine.browser.nodes import Act
from demine.language import Text

_Acts = dict[str, Callable[..., object]]


class Screen:
    def __init__(self) -> None:
        self._sent: dict[str, str] = {}
        self._acts: dict[str, _Acts] = {}  # by region

    def changes(self, regions: Mapping[str, object]) -> dict[str, str]:
        """Return the JSON of each region that the page does not have yet."""
        self._acts |= {name: {} for name in regions}
        written = {name: write(region, name, self._acts[name]) for name, region in regions.items()}
        changed = {name: text for name, text in written.items() if self._sent.get(name) != text}
        self._sent |= changed
        return changed

    def act(self, name: str, *value: object) -> None:
        """A control that has gone since the page was drawn does nothing."""
        if do := self._acts.get(name.partition("/")[0], {}).get(name):
            do(*value)


def write(region: object, name: str = "", acts: _Acts | None = None) -> str:
    """Return a region's JSON, and note in `acts` what its controls do."""
    plain = partial(_plain, name, {} if acts is None else acts)
    return json.dumps(region, default=plain, separators=(",", ":"))


def _plain(region: str, acts: _Acts, part: object) -> str:
    if isinstance(part, Text):
        return str(part)
    if not isinstance(part, Act):
        raise TypeError(f"a node cannot hold {part!r}")
    name = f"{region}/{part.name}"
    while name in acts:
        name += "'"
    acts[name] = part.do
    return name
