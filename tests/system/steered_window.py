"""Runs the real window. For each line of input it runs that command, if any, and reports."""

import json
import sys
import threading
from functools import partial

from demine.app.play.choice.launch import Launch
from demine.gui import start


def serve(window):
    def answer(words):
        if words:
            window.pages.run(*words)
        state = {
            "active": window.isActiveWindow(),
            "running": window.page.session.attempt.stopwatch.running,
            "size": window.size().toTuple(),
            "own_size": window.settings.now.own_size,
        }
        print(json.dumps(state), flush=True)

    def read():
        for line in sys.stdin:
            callbacks.post(partial(answer, line.split()))

    callbacks = start.Callbacks()
    window.show()
    threading.Thread(target=read, daemon=True).start()


if __name__ == "__main__":
    assert start.connect_to_display()
    sys.exit(start.run(Launch(seed=1), serve))
