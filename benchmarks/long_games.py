"""Whole games on large square boards, played by someone who never hits a mine."""

from demine import Game, new_game
from demine.core.cells import HIDDEN, MAX_SIDE
from demine.core.moves import Action, Move
from demine.solver.counting.survey import Survey


def begun(side: int, density: float, mode: str) -> Game:
    mines = round(side * side * density)
    game = new_game(rows=side, columns=side, mines=mines, first_click="opening", mode=mode, seed=1)
    game.open(0, 0)
    return game


def in_reading_order(side: int, density: float) -> Game:
    """Open every safe cell, row by row, whether or not it can be proven."""
    game = begun(side, density, "classic")
    for cell, is_mine in enumerate(game.grid.layout):
        if not is_mine and game.board.cells[cell] == HIDDEN:
            game.apply(Move(Action.OPEN, cell))
    return game


def along_the_frontier(side: int, density: float, mode: str = "classic") -> Game:
    """Open all that is proven, round by round. When stuck, open the first cell that is safe."""
    game = begun(side, density, mode)
    survey = Survey(game)
    lucky = (cell for cell, is_mine in enumerate(game.grid.layout) if not is_mine)
    while open_what_is_proven(survey):
        guess = next(cell for cell in lucky if game.board.cells[cell] == HIDDEN)
        survey.follow(game.apply(Move(Action.OPEN, guess)))
    return game


def rescued(side: int, density: float, rescues: int) -> Game:
    """Play a fair game along the frontier, and when stuck, open a mine that is not proven."""
    game = begun(side, density, "fair")
    survey = Survey(game)
    while len(game.record(live=True).laid) <= rescues and open_what_is_proven(survey):
        layout = game.grid.layout
        guess = next(cell for cell, is_mine in enumerate(layout) if is_mine and survey[cell] < 1)
        survey.follow(game.play(Move(Action.OPEN, guess)))
    return game


def open_what_is_proven(survey: Survey) -> bool:
    """Play on until a guess is needed, or return False if the game is won first."""
    game = survey.game
    while game.status == "playing":
        survey.solve()
        if not (safe := survey.safe_cells(0, 2 * MAX_SIDE)):
            return True
        for cell in safe:
            if game.board.cells[cell] == HIDDEN:
                survey.follow(game.apply(Move(Action.OPEN, cell)))
    return False
