"""Seeded games with a little of everything: logic, guesses, marks, chords, losses and undos."""

import random

from demine import new_game
from demine.core.cells import HIDDEN, find_all
from demine.core.moves import Action, Move
from demine.solver import odds

_OTHER_ACTIONS = (Action.MARK, Action.MARK, Action.CHORD, Action.AUTO_FLAG, Action.UNDO)


def wander(seed, rows, columns, mines, mode="classic", moves=120):
    draw = random.Random(seed)
    game = new_game(rows=rows, columns=columns, mines=mines, mode=mode, seed=seed)
    recklessness = draw.choice([0.0, 0.1, 0.5])
    while game.status != "won" and len(game.moves) < moves:
        hidden = find_all(game.board.cells, HIDDEN)
        draw.shuffle(hidden)
        if game.status == "lost" or not hidden:
            game.undo()
        elif draw.random() < 0.3:
            game.play(Move(draw.choice(_OTHER_ACTIONS), draw.randrange(rows * columns)))
        elif draw.random() < recklessness:
            game.play(Move(Action.OPEN, hidden[0]))
        else:
            game.play(Move(Action.OPEN, min(hidden, key=odds(game.position()).chances.__getitem__)))
    return game
