# cython: infer_types=True
"""Finds regions: undecided cells that are joined by adjacency or a shared number."""

from demine.core.arguments import checked_index, checked_kind
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine


class Regions:
    """Finds one region at a time, in a field where every proven cell has been decided."""

    def __init__(self, engine: Engine) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._arena = Arena()
        self._met = self._arena.ints(self._field.spots)  # the last `_search` that reached a spot
        self._queue = self._arena.ints(self._field.spots)
        self._search = 0
        self.pooled = 0  # the cells of the region found that touch no number

    def find_closed(self, index: int) -> bool:
        """Find the region of an undecided cell. False if it touches a covered safe cell.

        It gives up at the first such cell, since an open region can be most of the board.
        """
        field, done, found = self._field, 0, 1
        start = field.spot_of(checked_index(index, self._engine.size))
        self._engine.require(stages.SOLVED | stages.SETTLED)
        self._search += 1
        self._queue[0], self._met[start], self.pooled = start, self._search, 0
        while done < found:
            spot = self._queue[done]
            done += 1
            joined = field.undecided_around[spot]
            if field.undecided[spot]:
                joined |= field.numbers_around[spot]
                self.pooled += field.numbers_around[spot] == 0
            for direction in range(8):
                near = spot + field.step[direction]
                if not joined >> direction & 1:
                    if field.undecided[spot] and not field.is_mine[near] and self._on_board(near):
                        return False
                elif self._met[near] != self._search:
                    self._met[near] = self._search
                    self._queue[found] = near
                    found += 1
        return True

    def mine_counts(self, inside: bool) -> list[list[int]]:
        """List the possible mine counts of each part inside the region, or of each outside."""
        is_inside = bool(inside)
        self._engine.require(stages.SOLVED if self._engine.exact else 0)
        frontier, paths, shares = self._engine.frontier, self._engine.paths, self._engine.shares
        choices = []
        for part in range(frontier.part_count):
            if (self._met[frontier.cells[frontier.part_start(part)]] == self._search) == is_inside:
                node = paths.last_node[part]
                fewest, most = paths.fewest[node], paths.most[node]
                choices.append([n for n in range(fewest, most + 1) if shares.share(part, n)])
        return choices

    def _on_board(self, spot: int) -> bool:
        row, column = spot // self._field.stride, spot % self._field.stride
        return 0 < row <= self._field.rows and 0 < column <= self._field.columns
