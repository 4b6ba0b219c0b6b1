# cython: infer_types=True
"""Chooses the guess, when no cell is safe."""

import cython

from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine
from demine.solver.guessing.coin_flips import CoinFlips
from demine.solver.guessing.endgame import Endgame
from demine.solver.guessing.lookahead import LookAhead

# Budgets count work, not time, so that a position always gets the same move.
_LOOKAHEAD_WORK = 6_000_000
_FEWEST_COUNTS = 20  # a position whose count is too dear to repeat this often gets the safest cell
_ENDGAME_LAYOUTS = 25_000
_ENDGAME_WORK = 12_000_000
_POCKET_WORK = 2_000_000
_MOST_CANDIDATES = 48
_CLOSE_ENOUGH = 0.85  # of the best hope, to be worth scoring

# Fitted with the weights in lookahead.py.
_PER_FLIP_AS_MEMBER = 0.7
_PER_FLIP_AS_WALL = 0.65
_MOST_FORGIVEN = 0.9  # of a risk
_PER_POOL_MINE_TOUCHED = 0.04  # offsets the doubt that the pool's cells bring to the frontier

_TIE = 1e-9


class Guesser:
    """Takes any risk that cannot be avoided first; otherwise scores the safer cells by looking
    ahead, and searches the endgame to its end once few layouts are left.

    After `choose`, the public attributes say what decided.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._field = engine.field
        self._frontier = engine.frontier
        self._arena = arena = Arena()
        self._risks = arena.floats(self._field.spots)
        self._flips = CoinFlips(engine)
        self._lookahead = LookAhead(engine)
        self._endgame = Endgame(self._field, _ENDGAME_LAYOUTS)
        # By hope, which is safety with coin flips forgiven; the highest first.
        self._candidates = arena.ints(_MOST_CANDIDATES + 1)
        self._hopes = arena.floats(_MOST_CANDIDATES + 1)
        self._candidate_count = 0
        self._pool_risk = 0.0
        self.win_chance = 0.0  # if the endgame was searched
        self.is_unavoidable = self.safer_are_dead = self.heads_off_flip = False

    def choose(self) -> int:
        """Return the cell to open. The engine has solved, and found undecided but no safe cells."""
        self.win_chance = 0.0
        self.is_unavoidable = self.safer_are_dead = self.heads_off_flip = False
        with cython.nogil:
            spot = self._choose()
        return self._field.index_of(spot)

    def _choose(self) -> int:
        self.engine.settle()
        safest = self.engine.safest()
        too_dear = _FEWEST_COUNTS * self.engine.paths.work > _LOOKAHEAD_WORK
        if too_dear or not self.engine.exact or not self.engine.make_base():
            return safest
        is_endgame = self.engine.layouts(0, 0) < _ENDGAME_LAYOUTS + 0.5
        self.engine.weigh()
        for spot in range(self._field.spots):
            self._risks[spot] = self.engine.chance_at(spot)
        self._pool_risk = self.engine.pool_chance
        work_limit = self.engine.paths.work + _LOOKAHEAD_WORK
        self._lookahead.begin(work_limit)
        spot = self._play_pocket() or self._flips.find(self._risks, work_limit)
        if spot:
            self.is_unavoidable = True
            return spot
        spot = self._look_ahead(work_limit) or safest
        return (self._play_endgame(spot) if is_endgame else 0) or spot

    def _play_pocket(self) -> int:
        """Return the best spot in a sealed pocket, whose play nothing else bears on, or 0."""
        for part in range(self._frontier.part_count):
            node = self.engine.paths.last_node[part]
            mines = self.engine.paths.fewest[node]
            if mines == self.engine.paths.most[node] and self._frontier.is_enclosed(part):
                self._endgame.clear()
                start = self._frontier.part_start(part)
                for entry in range(start, start + self._frontier.cells_in(part)):
                    self._endgame.add(self._frontier.cells[entry])
                spot = self._endgame.best(mines, 0, _POCKET_WORK)
                return spot if self._endgame.wins else 0
        return 0

    def _play_endgame(self, favourite: int) -> int:
        # The frontier goes first, so that listing the layouts meets its conflicts early.
        self._endgame.clear()
        self._frontier.split()
        for entry in range(self._frontier.cell_count):
            self._endgame.add(self._frontier.cells[entry])
        for spot in range(self._field.spots):
            if self._field.undecided[spot] and not self._field.numbers_around[spot]:
                self._endgame.add(spot)
        spot = self._endgame.best(self._field.mines_left, favourite, _ENDGAME_WORK)
        if self._endgame.wins:
            self.win_chance = 1.0 * self._endgame.wins / self._endgame.layouts
        return spot

    def _look_ahead(self, work_limit: int) -> int:
        """Return the candidate with the best score, or 0 if all are dead."""
        self._gather_candidates()
        best, best_score, best_hope, lowest_alive = 0, 0.0, 0.0, 1.0
        for entry in range(self._candidate_count):
            spot, hope = self._candidates[entry], self._hopes[entry]
            if hope < _CLOSE_ENOUGH * best_hope or self.engine.paths.work > work_limit:
                break
            risk = self._risks[spot]
            pool_mines = self._pool_risk * self._pool_around(spot)
            boost = hope / (1.0 - risk) * (1.0 + _PER_POOL_MINE_TOUCHED * pool_mines)
            score = boost * self._lookahead.score(spot, risk, best_score / boost)
            if not self._lookahead.was_dead:
                best_hope, lowest_alive = max(best_hope, hope), min(lowest_alive, risk)
                if score > best_score + _TIE:
                    best, best_score = spot, score
        if best:
            self.safer_are_dead = self._risks[best] < lowest_alive + _TIE
            self.heads_off_flip = self._hope(best) > 1.0 - lowest_alive + _TIE
        return best

    def _gather_candidates(self) -> None:
        self._candidate_count = 0
        seen = 0  # far from the frontier, edge cells are all alike, and so are inner cells
        for spot in range(self._field.spots):
            if not self._field.undecided[spot] or self._frontier.is_plainly_dead(spot):
                continue
            around = self._field.bit_count[self._field.undecided_around[spot]]
            if not self._field.numbers_around[spot] and 3 < around == self._pool_around(spot):
                if seen >> around & 1:
                    continue
                seen |= 1 << around
            # Among equals, those with fewer neighbours are likelier to be zeros.
            self._insert(spot, self._hope(spot) * (1.0 - _TIE * around))

    def _hope(self, spot: int) -> float:
        risk: float = self._risks[spot]
        forgiven: float = _PER_FLIP_AS_MEMBER * self._flips.as_member[spot]
        forgiven += _PER_FLIP_AS_WALL * self._flips.as_wall[spot]
        return 1.0 - risk + min(forgiven, _MOST_FORGIVEN * min(risk, 1.0 - risk))

    def _pool_around(self, spot: int) -> int:
        count = 0
        for direction in range(8):
            near = spot + self._field.step[direction]
            if self._field.undecided[near] and not self._field.numbers_around[near]:
                count += 1
        return count

    def _insert(self, spot: int, hope: float) -> None:
        place = self._candidate_count
        while place and self._hopes[place - 1] < hope:
            self._candidates[place] = self._candidates[place - 1]
            self._hopes[place] = self._hopes[place - 1]
            place -= 1
        self._candidates[place], self._hopes[place] = spot, hope
        self._candidate_count = min(self._candidate_count + 1, _MOST_CANDIDATES)
