"""The safe cell that a player who guessed could most easily have seen."""

from demine.coach.hints import closest_first
from demine.core.cells import FLAG, HIDDEN, MAX_SIDE
from demine.core.game import Cancelled
from demine.solver.counting.survey import Survey
from demine.solver.proofs.prover import Prover

# Distances from the guess, in cells.
_CLOSE = 10  # nearly always, one number settles a cell this close
_IN_SIGHT = 142  # from corner to corner of 100 × 100
_ANYWHERE = 2 * MAX_SIDE


def easiest_safe_cell(survey: Survey, guess: int, cancelled: Cancelled) -> int:
    """Return the safe cell in sight with the simplest proof, the closest if there is a tie."""
    board = survey.game.board
    prover = _PlayersProver(board, survey, cancelled)

    def within(reach: int) -> list[int]:
        return closest_first(survey.safe_cells(guess, reach), guess, board, survey)

    if proof := prover.by_one_number(within(_CLOSE)):
        return proof.cell
    if not (cells := within(_IN_SIGHT)):
        return within(_ANYWHERE)[0]
    # A proof by the mine total reads the whole board.
    proof = prover.simplest(cells) if survey.is_small else prover.by_numbers(cells)
    return proof.cell if proof else cells[0]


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
