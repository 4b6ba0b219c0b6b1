# cython: infer_types=True
"""Finds regions: undecided cells that are joined by adjacency or a shared number."""

from demine.core.arguments import checked_index, checked_int, checked_kind
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine


class Regions:
    """The regions of a field, numbered from 1 as they are asked for."""

    def __init__(self, engine: Engine) -> None:
        """The engine must have solved its field after deciding every proven cell."""
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._arena = Arena()
        self._region_of = self._arena.ints(self._field.spots)
        self._queue = self._arena.ints(self._field.spots)
        self._count = 0

    def region_of(self, index: int) -> int:
        """Return the region of an undecided cell."""
        spot = self._field.spot_of(checked_index(index, self._engine.size))
        self._engine.require(stages.SOLVED)
        if not self._region_of[spot]:
            self._count += 1
            self._flood(spot, self._count)
        region: int = self._region_of[spot]
        return region

    def touches_safe_cell(self, region: int) -> bool:
        field, wanted = self._field, self._checked(region)
        for entry in range(field.mark):
            spot = field.trail[entry]
            for direction in range(0 if field.is_mine[spot] else 8):
                near = spot + field.step[direction]
                if field.undecided[near] and self._region_of[near] == wanted:
                    return True
        return False

    def pooled_cells(self, region: int) -> int:
        """Count the region's cells that touch no number."""
        field, wanted, cells = self._field, self._checked(region), 0
        for spot in range(field.spots):
            if self._region_of[spot] == wanted and field.undecided[spot]:
                cells += field.numbers_around[spot] == 0
        return cells

    def mine_counts(self, region: int, inside: bool) -> list[list[int]]:
        """List the possible mine counts of each part inside the region, or of each outside."""
        wanted, is_inside = self._checked(region), bool(inside)
        self._engine.require(stages.SOLVED if self._engine.exact else 0)
        frontier, paths, shares = self._engine.frontier, self._engine.paths, self._engine.shares
        choices = []
        for part in range(frontier.part_count):
            if (self._region_of[frontier.cells[frontier.part_start(part)]] == wanted) == is_inside:
                node = paths.last_node[part]
                fewest, most = paths.fewest[node], paths.most[node]
                choices.append([n for n in range(fewest, most + 1) if shares.share(part, n)])
        return choices

    def _checked(self, region: int) -> int:
        number = checked_int(region, 1, self._count, "the region")
        self._engine.require(stages.SOLVED)
        return number

    def _flood(self, start: int, region: int) -> None:
        field, done, found = self._field, 0, 1
        self._queue[0], self._region_of[start] = start, region
        while done < found:
            spot = self._queue[done]
            done += 1
            joined = field.undecided_around[spot]
            if field.undecided[spot]:
                joined |= field.numbers_around[spot]
            for direction in range(8):
                near = spot + field.step[direction]
                if joined >> direction & 1 and not self._region_of[near]:
                    self._region_of[near] = region
                    self._queue[found] = near
                    found += 1
