from dataclasses import replace

from demine.app.play.choice.launch import Launch
from demine.core.rules import PRESETS


def test_the_solver_plays_until_escape(desk):
    desk.start(Launch(replace(PRESETS["expert"], mode="no-guess"), seed=1))
    desk.pages.run("autoplay")
    desk.qtbot.waitUntil(lambda: len(desk.session.game.moves) > 2, timeout=30_000)
    desk.page.tasks.cancel()
    desk.press("Escape")
    assert not desk.page.autoplay.running
