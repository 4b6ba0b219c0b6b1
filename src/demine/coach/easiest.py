"""The safe cell that a player who guessed could most easily have seen."""

from demine.coach.hints import closest_first
from demine.core.cells import FLAG, HIDDEN, MAX_SIDE
from demine.core.game import Cancelled
from demine.solver.counting.survey import Survey
from demine.solver.proofs.prover import Prover

_COMPARED = 20  # on a large board, only this many of the closest safe cells
_FIRST_REACH = 16
_ANYWHERE = 2 * MAX_SIDE


def easiest_safe_cell(survey: Survey, guess: int, cancelled: Cancelled) -> int:
    """Return the safe cell with the simplest proof, the closest to the guess if there is a tie."""
    board = survey.game.board
    prover = _PlayersProver(board, survey, cancelled)
    closest = _closest_safe_cells(survey, guess)
    if not survey.is_small:  # a proof by the mine total would read the whole board
        proof = prover.by_numbers(closest)
        return proof.cell if proof else closest[0]
    if proof := prover.by_one_number(closest):  # nothing farther off can be simpler
        return proof.cell
    every = closest_first(survey.safe_cells(guess, _ANYWHERE), guess, board, survey)
    return prover.simplest(every).cell


def _closest_safe_cells(survey: Survey, guess: int) -> list[int]:
    reach = _FIRST_REACH
    while len(cells := survey.safe_cells(guess, reach)) < _COMPARED and reach < _ANYWHERE:
        reach = min(2 * reach, _ANYWHERE)
    return closest_first(cells, guess, survey.game.board, survey)[:_COMPARED]


class _PlayersProver(Prover):
    """Knows the mines that `with_plain_flags` would flag, but finds each only when it is met."""

    def _is_known(self, cell: int) -> bool:
        if self._chances[cell] != 1.0:
            return False
        return self.position.cells[cell] == FLAG or any(map(self._is_full, self._around(cell)))

    def _is_full(self, cell: int) -> bool:
        """Say whether a cell shows a number that touches only as many covered cells."""
        shown = self.position.cells
        return shown[cell] < HIDDEN and shown[cell] == sum(
            shown[near] >= HIDDEN for near in self._around(cell)
        )
