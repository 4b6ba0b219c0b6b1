"""Seeded hints and reviews, enough of them to meet every kind of reason and remark."""

from functools import cache
from random import Random

from demine import Grid, Position, new_game
from demine.coach.hints import explain, hint, new_certainties
from demine.coach.review import fatal_move, loss_in_words, review
from demine.core.cells import FLAG, HIDDEN
from demine.core.moves import Action, Move
from demine.solver import odds

# Seeds with a reason or a remark that the first few hundred lack.
_RARE_POSITIONS = (515, 1360)
_RARE_GAMES = (1644,)


def scattered(seed):
    """Return a layout, and a view of it with cells opened and flagged here and there."""
    random = Random(seed)
    rows, columns = random.randint(2, 8), random.randint(3, 8)
    grid = Grid(rows, columns, random.randint(1, rows * columns // 3), seed)
    opened, flagged = random.uniform(0.2, 0.8), random.choice([0, 0.5, 1])

    def shown(cell):
        if grid.layout[cell]:
            return FLAG if random.random() < flagged else HIDDEN
        if random.random() < opened:
            return grid.counts[cell]
        return FLAG if random.random() < 0.02 else HIDDEN

    cells = bytes(map(shown, range(rows * columns)))
    return grid, Position(rows, columns, grid.get_num_bombs(), cells)


@cache
def hints():
    """Return pairs of a layout and a hint: each position's own, and one for each certain cell."""
    found = []
    only_mines_left = (Grid(1, 2, 2), Position.parse("2x1x2\nHH"))
    for grid, position in [*map(scattered, [*range(400), *_RARE_POSITIONS]), only_mines_left]:
        result = odds(position)
        if any(0 <= chance < 1 for chance in result.chances):
            found.append((grid, hint(position)))
        for cell in new_certainties(position, result.chances):
            found.append((grid, explain(position, result, [cell])))
    return found


def careless_game(seed):
    """Play a small game mostly by the hints, with some random moves and some taken back."""
    random = Random(seed)
    game = new_game(rows=3, columns=5, mines=4, mode=random.choice(["classic", "fair"]), seed=seed)
    game.open(1, 1)
    while game.status == "playing" and random.random() > 0.02:
        found = hint(game.position())
        if random.random() < (0.6 if found.kind == "guess" else 0.3):
            action = random.choice([Action.OPEN, Action.OPEN, Action.FLAG, Action.CHORD])
            game.play(Move(action, random.randrange(15)))
        else:
            is_flag = found.kind == "mine" or game.board.cells[found.cell] == FLAG
            game.play(Move(Action.FLAG if is_flag else Action.OPEN, found.cell))
        if game.status == "lost" and random.random() < 0.5:
            game.undo()
    return game


def verdict_sentence(record):
    return loss_in_words(fatal_move(record))


@cache
def reviews():
    records = [careless_game(seed).record() for seed in [*range(250), *_RARE_GAMES]]
    return [(record, review(record)) for record in records]
