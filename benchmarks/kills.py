"""Kills real games at random moments, and checks what the next start finds."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing

from benchmarks.report import report
from demine import Game
from demine.app.session import Launch, Session
from demine.core.cells import HIDDEN
from demine.core.moves import Action
from demine.store import games
from demine.store.database import Database


def play_until_killed() -> None:
    """Resume or start a game and play on, printing each move and each result as it is shown."""
    session = Session(lambda work: work())
    session.launch(Launch())
    session.set_paused(False)
    while True:
        game = session.game
        covered = [cell for cell, shown in enumerate(game.board.cells) if shown == HIDDEN]
        careless = game.grid is None or random.random() < 0.02
        safe = [cell for cell in covered if careless or not game.grid.layout[cell]]
        session.play(Action.OPEN, random.choice(safe))
        print("moved", session.attempt.id, len(game.moves), time.time(), flush=True)
        if game.board.is_over():
            session.library.flush()  # as the front ends do before they show a result
            print(game.status, session.attempt.id, len(game.moves), time.time(), flush=True)
            session.new_game()
        time.sleep(random.choice([0, 0.001, 0.03]))


def faults_after_kills(kills: int, folder: str) -> Counter[str]:
    """Return how often each thing went wrong, and how many games were finished."""
    chance, tally = random.Random(1), Counter[str]()
    said: list[list[str]] = []
    code = "from benchmarks.kills import play_until_killed; play_until_killed()"
    for _ in range(kills):
        environment = os.environ | {"DEMINE_HOME": folder}
        with subprocess.Popen(
            [sys.executable, "-c", code], env=environment, stdout=subprocess.PIPE, text=True
        ) as child:
            first = child.stdout.readline() if chance.random() < 0.9 else ""  # or kill it starting
            time.sleep(chance.random() ** 3 * 1.6)
            tally["crashes"] += child.poll() is not None
            child.kill()
            killed_at = time.time()
            lines = [line.split() for line in [first, *child.stdout] if line.endswith("\n")]
        said += [line for line in lines if line[0] != "moved"]
        database = Database(lambda warning: tally.update(["unopened"]), folder)
        entries = {entry.id: entry for entry in database.read(games.newest)}
        if entries:
            with closing(sqlite3.connect(database.path)) as db:
                tally["unopened"] += db.execute("PRAGMA integrity_check").fetchone() != ("ok",)
        tally["games lost"] += sum(
            game not in entries or entries[game].result != result for result, game, *_ in said
        )
        due = {game: int(moves) for _, game, moves, at in lines if float(at) < killed_at - 1}
        for game, moves in due.items():
            _, record = database.read(lambda db, game=game: games.load(db, game))
            tally["moves lost"] += len(Game.from_record(record).moves) < moves
    tally["finished"] = len(said)
    return tally


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        tally = faults_after_kills(200, folder)
    report("200 kills: databases that fail to open", tally["unopened"], "", at_most=0)
    report("200 kills: starts that crashed", tally["crashes"], "", at_most=0)
    note = f"of {tally['finished']} finished"
    report("200 kills: finished games lost", tally["games lost"], "", at_most=0, note=note)
    report("200 kills: games missing a move over 1 s old", tally["moves lost"], "", at_most=0)


if __name__ == "__main__":
    main()
