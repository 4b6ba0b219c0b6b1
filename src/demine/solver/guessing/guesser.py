# cython: infer_types=True
"""Chooses the guess, when no cell is safe."""

from collections.abc import Iterable

import cython

from demine.core.arguments import LARGEST_INT, checked_index, checked_int, checked_kind
from demine.core.impossible import NothingToOpenError
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine
from demine.solver.guessing.coin_flips import CoinFlips
from demine.solver.guessing.effort import Effort
from demine.solver.guessing.endgame import Endgame
from demine.solver.guessing.lookahead import LookAhead
from demine.solver.guessing.runoff import TERMS, Runoff
from demine.solver.guessing.trained import Trained, shipped
from demine.solver.guessing.weights import Weights

_FEWEST_COUNTS = 20  # if the budget cannot repeat a count this often, the safest cell is taken
_POCKET_WORK = 2_000_000
_MOST_CANDIDATES = 48
_CLOSE_ENOUGH = 0.85  # of the best hope, to be worth scoring
_RUNOFF_SHARE = 0.965  # of the best score, to be in the run-off
_MOST_FOR_A_RUNOFF = 600  # undecided cells: it was not trained on larger boards

_TIE = 1e-9


class Guesser:
    """Takes any risk that cannot be avoided first; otherwise scores the safer cells by looking
    ahead, and holds a run-off between the best. Once few layouts are left, it searches the endgame
    to its end.

    After `choose`, the public attributes say what decided.
    """

    def __init__(
        self,
        engine: Engine,
        weights: Weights | None = None,
        effort: Effort | None = None,
        trained: Trained | None = None,
    ) -> None:
        self.engine = checked_kind(engine, Engine)
        self._field = self.engine.field
        self._frontier = self.engine.frontier
        weights = Weights() if weights is None else checked_kind(weights, Weights)
        effort = Effort() if effort is None else checked_kind(effort, Effort)
        self._lookahead_work = checked_int(effort.lookahead_work, 0, LARGEST_INT, "the work")
        self._runoff_work = checked_int(effort.runoff_work, 0, LARGEST_INT, "the work")
        self._endgame_work = checked_int(effort.endgame_work, 0, LARGEST_INT, "the work")
        self._per_flip_as_member = weights.per_flip_as_member
        self._per_flip_as_wall = weights.per_flip_as_wall
        self._most_forgiven = weights.most_forgiven
        self._per_pool_mine_touched = weights.per_pool_mine_touched
        self._arena = arena = Arena()
        self._risks = arena.floats(self._field.spots)
        self._flips = CoinFlips(engine)
        self._lookahead = LookAhead(engine, weights)
        self._runoff = Runoff(engine, self._flips, shipped() if trained is None else trained)
        self._endgame = Endgame(self._frontier, effort.endgame_layouts)
        self._endgame_layouts = effort.endgame_layouts
        # A cell's *hope* is its chance to be safe, plus the part of its risk that is forgiven as
        # it overlaps a coin flip. The candidates are kept in order, the highest hope first.
        self._candidates = arena.ints(_MOST_CANDIDATES + 1)
        self._hopes = arena.floats(_MOST_CANDIDATES + 1)
        self._candidate_count = self._work_limit = 0
        self._is_endgame = False
        self._pool_risk = self._lowest_alive = 0.0
        self.risk = 0.0
        self.searched = 0  # the work of the searches, which the engine does not count
        self.win_chance = 0.0  # if the endgame was searched
        self.is_unavoidable = self.safer_are_dead = self.heads_off_flip = False

    def choose(self) -> int:
        """Return the cell to open, when the engine has solved and found no safe cell.

        Looking ahead overwrites the engine's counts, so it needs a new position afterwards.
        """
        self._take_engine()
        with cython.nogil:
            spot = self.choose_spot()
        self.engine.stage = stages.EMPTY
        if not spot:
            raise NothingToOpenError
        return self._field.index_of(spot)

    def ranking(self, share: float) -> dict[int, float]:
        """In place of `choose`, return the cells with this `share` of the best score, best first.

        Dead cells are left out, and so are those beyond the budget.
        """
        least, count = float(share), 0
        self._take_engine()
        with cython.nogil:
            if self._prepare():
                self._flips.find(self._risks, self._work_limit)
                count = self._rank(least)
        self.engine.stage = stages.EMPTY
        return {self._field.index_of(self._candidates[at]): self._hopes[at] for at in range(count)}

    def terms(self, cells: Iterable[int]) -> list[list[float]]:
        """In place of `choose`, return these cells' terms in a run-off, for fitting its weights.

        The list ends early where the run-off would.
        """
        spots, found = self._spots(cells), []
        self._take_engine()
        if self._prepare():
            self._flips.find(self._risks, self._work_limit)
            self._runoff.begin(self._runoff_work)
            for spot in spots:
                score = (
                    self._score(spot, self._hope(spot), 0.0) if self._field.undecided[spot] else 0
                )
                if not (score and self._runoff.measure(spot, self._risks[spot], score)):
                    break
                found.append([self._runoff.terms[term] for term in range(TERMS)])
        self.engine.stage = stages.EMPTY
        return found

    def scores(self, cells: Iterable[int] | None = None) -> dict[int, float]:
        """In place of `choose`, score these cells or else all candidates, for fitting the weights.

        Dead cells are left out. So are all, where something other than the score would decide.
        """
        spots = self._spots(cells or ())
        self._take_engine()
        found = {}
        if self._prepare() and not self._is_endgame and not self._unavoidable():
            self._gather_candidates()
            for spot in spots or [self._candidates[at] for at in range(self._candidate_count)]:
                if self._field.undecided[spot]:
                    score = self._score(spot, self._hope(spot), 0.0)
                    if not self._lookahead.was_dead:
                        found[self._field.index_of(spot)] = score
        self.engine.stage = stages.EMPTY
        return found

    def _spots(self, cells: Iterable[int]) -> list[int]:
        return [self._field.spot_of(checked_index(cell, self.engine.size)) for cell in cells]

    def _take_engine(self) -> None:
        self.engine.settle()
        self.engine.stage = stages.BUSY

    def choose_spot(self) -> int:
        """Do the work of `choose`, for compiled code that keeps track of the engine's stage."""
        self.win_chance, self.searched = 0.0, 0
        self.is_unavoidable = self.safer_are_dead = self.heads_off_flip = False
        safest = self.engine.safest_spot()
        self.risk = self.engine.chance_at(safest)
        if not self._prepare():
            return safest
        spot = self._unavoidable()
        self.is_unavoidable = spot != 0
        if not spot:
            spot = self._look_ahead() or safest
            spot = (self._play_endgame(spot) if self._is_endgame else 0) or spot
        self.risk = self._risks[spot]
        return spot

    def _prepare(self) -> bool:
        """Note each cell's risk. False if the position is too large to count many times over."""
        too_dear = _FEWEST_COUNTS * self.engine.paths.work > self._lookahead_work
        if too_dear or not self.engine.exact or not self.engine.make_base():
            return False
        self._is_endgame = self.engine.layouts(0, 0) < self._endgame_layouts + 0.5
        self.engine.weigh()
        for spot in range(self._field.spots):
            self._risks[spot] = self.engine.chance_at(spot)
        self._pool_risk = self.engine.pool_chance
        self._work_limit = self.engine.paths.work + self._lookahead_work
        self._lookahead.begin(self._work_limit)
        return True

    def _unavoidable(self) -> int:
        """Return a spot whose risk no later move can remove, or 0."""
        return self._play_pocket() or self._flips.find(self._risks, self._work_limit)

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
                self.searched += _POCKET_WORK - self._endgame.work_left
                return spot if self._endgame.wins else 0
        return 0

    def _play_endgame(self, favourite: int) -> int:
        self._endgame.clear()
        self._endgame.add_undecided()
        spot = self._endgame.best(self._field.mines_left, favourite, self._endgame_work)
        self.searched += self._endgame_work - self._endgame.work_left
        if self._endgame.wins:
            self.win_chance = 1.0 * self._endgame.wins / self._endgame.layouts
        return spot

    def _look_ahead(self) -> int:
        """Return the best of the candidates, or 0 if all are dead."""
        has_runoff = self._runoff_work > 0 and not self._is_endgame
        has_runoff = has_runoff and self._field.undecided_count <= _MOST_FOR_A_RUNOFF
        count = self._rank(_RUNOFF_SHARE if has_runoff else 1.0)
        if not count:
            return 0
        best: int = self._candidates[0]
        if has_runoff:
            self._runoff.begin(self._runoff_work)
            best = self._runoff.winner(self._candidates, self._hopes, count, self._risks)
        self.safer_are_dead = self._risks[best] < self._lowest_alive + _TIE
        self.heads_off_flip = self._hope(best) > 1.0 - self._lowest_alive + _TIE
        return best

    def _rank(self, share: float) -> int:
        """Keep the candidates with this share of the best score, in order, and count them.

        Their scores take the place of their hopes.
        """
        self._gather_candidates()
        count, self._candidate_count = self._candidate_count, 0
        best, best_hope, self._lowest_alive = 0.0, 0.0, 1.0
        for entry in range(count):
            spot, hope = self._candidates[entry], self._hopes[entry]
            if (
                hope < share * _CLOSE_ENOUGH * best_hope
                or self.engine.paths.work > self._work_limit
            ):
                break
            score = self._score(spot, hope, share * best) - _TIE * entry  # the first wins a tie
            if not self._lookahead.was_dead:
                self._lowest_alive = min(self._lowest_alive, self._risks[spot])
                best, best_hope = max(best, score), max(best_hope, hope)
                self._insert(spot, score)
        while self._candidate_count and self._hopes[self._candidate_count - 1] < share * best:
            self._candidate_count -= 1
        return self._candidate_count

    def _score(self, spot: int, hope: float, to_beat: float) -> float:
        """Return a guess's score, or anything up to `to_beat` if it does not beat that."""
        risk: float = self._risks[spot]
        pool_mines = self._pool_risk * self._pool_around(spot)
        boost = hope / (1.0 - risk) * (1.0 + self._per_pool_mine_touched * pool_mines)
        return boost * self._lookahead.score(spot, risk, to_beat / boost)

    def _gather_candidates(self) -> None:
        self._candidate_count = 0
        # Far from the frontier, all edge cells score alike, and so do all inner cells. So one of
        # each is enough: `seen` has a bit for each number of neighbours that has been met.
        seen = 0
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
        forgiven: float = self._per_flip_as_member * self._flips.as_member[spot]
        forgiven += self._per_flip_as_wall * self._flips.as_wall[spot]
        return 1.0 - risk + min(forgiven, self._most_forgiven * min(risk, 1.0 - risk))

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
