"""Stands in for the page of a browser: it keeps what a tab sends, and presses its buttons."""

import json
from pathlib import Path

from demine.browser.tab import launch
from demine.browser.world.loop import LONGEST_SIDE
from tests.world import hand_world

SITE = "https://example.org/demine/"
REGIONS = ("header", "bar", "under", "lead", "front", "panel", "dock", "notice", "progress")


class Page:
    def __init__(self, fragment="", game="", **device):
        self.regions, self.happenings, self.downloads, self.faults = {}, [], {}, []
        self.world = hand_world()._replace(
            can_quit=False, log=self.faults.append, longest_side=LONGEST_SIDE
        )
        self.tab = None
        start = {"device": {"site": SITE} | device, "fragment": fragment, "game": game}
        launch(self.world, self, start, lambda tab: setattr(self, "tab", tab))
        self.wait(400)

    def send(self, update):
        update = json.loads(update)
        self.happenings += update.pop("happenings", [])
        self.regions |= update

    def download(self, path):
        self.downloads[Path(path).name] = Path(path).read_bytes()

    def close(self):
        self.tab.app.close()

    def wait(self, ms=0):
        self.world.runner.settle()
        self.world.clock.advance(ms, self.world.runner.settle)
        self.tab.paint()
        if self.faults:
            raise self.faults[0]

    def take(self, kind, **parts):
        self.tab.take({"type": kind, **parts})
        self.wait()

    def run(self, command, *option):
        self.tab.pages.run(command, *option)
        self.wait()

    def nodes(self, kind=None):
        """All that can be reached: while there is a dialog, only what is in that."""
        shown = self.regions.get("dialog") or [self.regions.get(name) for name in REGIONS]
        return [node for node in _walk(shown) if kind in (None, node["kind"])]

    def control(self, name):
        named = (
            node
            for node in self.nodes()
            if "act" in node and name in (node.get("label"), node.get("name"))
        )
        found = next(named, None)
        assert found, f"no {name!r} among {self.words}"
        return found

    def press(self, *names):
        for name in names:
            self.set(name)

    def set(self, name, *value):
        control = self.control(name)
        assert not control.get("off"), f"{name!r} is off"
        self.take("act", act=control["act"], value=value)

    @property
    def words(self):
        """Every text that is on show, as one."""
        return " ".join(_texts(self.regions.get("dialog") or self.nodes()))

    def happened(self, kind):
        return [each for each in self.happenings if each["kind"] == kind]


def _walk(part):
    if isinstance(part, dict) and "kind" in part:
        yield part
    if isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _walk(each)


def _texts(part):
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for each in part:
            yield from _texts(each)
    elif isinstance(part, dict):
        yield from _texts([each for name, each in part.items() if name not in ("kind", "act")])
