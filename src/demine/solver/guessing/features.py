# cython: infer_types=True
"""Sums up a position in a few dozen numbers, from which `network` judges the chance to win."""

from demine.core.arguments import checked_kind
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine

COUNT = 64

_COUNT: int = COUNT
_USUAL_RISK = 0.2  # about Expert's density
_EVEN = 1e-6  # a risk this near to a half is taken for one


class Features:
    """A cell's *doubt* is the variance of whether it is a mine. Its chance to be *clear* is that
    none of its undecided neighbours is a mine, as if they were independent. A cell is *watched* if
    it touches a safe cell that is still covered, and so is about to be told of.

    The order of the values is the order of the network's weights: change one, and train it anew.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._frontier = self._engine.frontier
        self._arena = arena = Arena()
        self.values = arena.floats(_COUNT)
        self._safe_in = arena.words(self._field.spots)  # the last `_round` in which it was safe
        self._watched_in = arena.words(self._field.spots)
        self._round = self._count = 0
        self._clear = self._doubt_around = self._doubt = 0.0
        self._pool_around = 0
        self.next_guess = 0  # a good one, after `measure`; 0 if that is anywhere in the pool

    def measure(self, start: int) -> None:
        """Fill in `values`, once the engine has weighed and decided what that proves.

        The covered safe cells must be in the field's trail from `start` on.
        """
        self._round += 1
        self._count = 0
        is_stuck = self._measure_safe_cells(start)
        self._measure_doubt()
        self._measure_parts()
        self._measure_flips()
        self._measure_pool()
        self._measure_next_guess(1.0 if is_stuck else 0.0)

    def _put(self, value: float) -> None:
        self.values[self._count] = value
        self._count += 1

    def _put_amount(self, amount: float, half: float) -> None:
        """Put an amount that has no limit, on a scale from 0 to 1."""
        self._put(amount / (amount + half))

    def _risk(self, spot: int) -> float:
        """Return the chance that a cell can never be opened. That is 1 off the board."""
        if not self._field.undecided[spot]:
            return 0.0 if self._field.is_number[spot] or self._safe_in[spot] == self._round else 1.0
        if self._field.numbers_around[spot]:
            risk: float = self._engine.group_chance[self._frontier.group_of[spot]]
            return risk
        return self._engine.pool_chance

    def _look_around(self, spot: int) -> None:
        self._clear, self._doubt_around, self._pool_around = 1.0, 0.0, 0
        mask = self._field.undecided_around[spot]
        while mask:
            near = spot + self._field.step[self._field.lowest_bit[mask]]
            mask &= mask - 1
            risk = self._risk(near)
            self._clear *= 1.0 - risk
            self._doubt_around += risk * (1.0 - risk)
            self._pool_around += self._field.numbers_around[near] == 0

    def _measure_safe_cells(self, start: int) -> bool:
        """Measure how likely the safe cells are to lead on. True if none can tell anything."""
        inner = outer = pool = doubt = 0.0  # an outer cell touches the pool
        no_inner_clear = no_outer_clear = no_opening = 1.0
        for entry in range(start, self._field.mark):
            spot = self._field.trail[entry]
            if not self._field.is_safe_entry(spot):
                continue
            self._safe_in[spot] = self._round
            if self._frontier.is_plainly_dead(spot):
                continue
            for direction in range(8):
                self._watched_in[spot + self._field.step[direction]] = self._round
            self._look_around(spot)
            pool += self._pool_around
            doubt += self._doubt_around
            if self._pool_around:
                outer += 1.0
                no_outer_clear *= 1.0 - self._clear
                no_opening *= 1.0 - (0.0 if self._field.need[spot] else self._clear)
            else:
                inner += 1.0
                no_inner_clear *= 1.0 - self._clear
        self._put(1.0 if inner + outer == 0.0 else 0.0)
        self._put(1.0 if outer == 0.0 else 0.0)
        self._put_amount(inner, 2.0)
        self._put_amount(outer, 2.0)
        self._put_amount(inner + outer, 6.0)
        self._put_amount(pool, 8.0)
        self._put_amount(doubt, 2.0)
        self._put(no_inner_clear)
        self._put(no_outer_clear)
        self._put(no_opening)
        return inner + outer == 0.0

    def _measure_doubt(self) -> None:
        """Share the frontier's doubt out by how hard it will be to remove."""
        watched = open_wide = open_narrow = shut = dead = at_edge = lonely = few = 0.0
        cells = mines = halves = walled = 0.0
        for entry in range(self._frontier.cell_count):
            spot = self._frontier.cells[entry]
            if not self._field.undecided[spot]:
                continue
            risk = self._risk(spot)
            doubt = risk * (1.0 - risk)
            cells += 1.0
            mines += risk
            if self._watched_in[spot] == self._round:
                watched += doubt
                continue
            self._look_around(spot)
            if self._pool_around > 2:
                open_wide += doubt
            elif self._pool_around:
                open_narrow += doubt
            else:
                shut += doubt
                halves += 1.0 if abs(risk - 0.5) < _EVEN else 0.0
            around = self._field.bit_count[self._field.undecided_around[spot]]
            lonely += doubt if around < 2 else 0.0
            few += doubt if 2 <= around < 4 else 0.0
            dead += doubt if self._frontier.is_plainly_dead(spot) else 0.0
            at_edge += doubt if self._field.edges_at(spot) else 0.0
            walled += doubt * self._field.need[spot] * self._field.need[spot]
        self._doubt = watched + open_wide + open_narrow + shut
        self._put_amount(watched, 2.0)
        self._put_amount(open_wide, 6.0)
        self._put_amount(open_narrow, 4.0)
        self._put_amount(shut, 3.0)
        self._put_amount(halves, 6.0)
        self._put_amount(lonely, 1.0)
        self._put_amount(few, 3.0)
        self._put_amount(dead, 2.0)
        self._put_amount(at_edge, 2.0)
        self._put_amount(walled, 20.0)
        self._put_amount(cells, 50.0)
        self._put_amount(mines, 20.0)

    def _measure_parts(self) -> None:
        """Measure the parts that no safe cell will tell of. Each may need a guess of its own."""
        parts = risks = shut_parts = shut_risks = narrow_risks = 0.0
        for part in range(self._frontier.part_count):
            lowest, pool, is_watched = 1.0, 0, False
            for entry in range(
                self._frontier.part_start(part), self._frontier.part_start(part + 1)
            ):
                spot = self._frontier.cells[entry]
                if self._field.undecided[spot]:
                    lowest = min(lowest, self._risk(spot))
                    is_watched = is_watched or self._watched_in[spot] == self._round
                    if pool < 8:
                        self._look_around(spot)
                        pool += self._pool_around
            if lowest < 1.0 and not is_watched:
                parts += 1.0
                risks += lowest
                shut_parts += 0.0 if pool else 1.0
                shut_risks += 0.0 if pool else lowest
                narrow_risks += lowest if 0 < pool < 8 else 0.0
        self._put_amount(parts, 4.0)
        self._put_amount(risks, 2.0)
        self._put_amount(shut_parts, 3.0)
        self._put_amount(shut_risks, 2.0)
        self._put_amount(narrow_risks, 1.0)

    def _measure_flips(self) -> None:
        """Guess at the chances of coin flips, as if their walls were independent."""
        certain = possible = likely = squares = 0.0
        stride = self._field.stride
        for entry in range(self._frontier.cell_count):
            spot = self._frontier.cells[entry]
            if self._field.undecided[spot]:
                across, down = self._pair(spot, 1, stride), self._pair(spot, stride, 1)
                chance = max(across, down)
                if chance > 1.0 - _EVEN:
                    certain += 1.0
                else:
                    possible += across + down
                    likely += chance * chance
                squares += self._square(spot) + self._square(spot - stride - 1)
                squares += self._square(spot - 1) + self._square(spot - stride)
        self._put_amount(certain, 3.0)
        self._put_amount(possible, 1.0)
        self._put_amount(likely, 0.5)
        self._put_amount(squares, 0.2)

    def _pair(self, spot: int, along: int, across: int) -> float:
        group = self._frontier.group_of[spot]
        if not (self._field.undecided[spot + along] and self._field.numbers_around[spot + along]):
            return 0.0
        if self._frontier.group_of[spot + along] != group:
            return 0.0
        risk, size = self._risk(spot), self._frontier.size_of(group)
        chance = 2.0 * min(risk, 1.0 - risk, risk * (1.0 - risk) * size / (size - 1))
        for side in range(-1, 2):
            chance *= self._risk(spot - along + side * across)
            chance *= self._risk(spot + 2 * along + side * across)
        return chance

    def _square(self, spot: int) -> float:
        stride, undecided = self._field.stride, self._field.undecided
        right, below, opposite = spot + 1, spot + stride, spot + stride + 1
        if not (undecided[spot] and undecided[right] and undecided[below] and undecided[opposite]):
            return 0.0
        walls = self._risk(spot - stride - 1) * self._risk(right - stride + 1)
        walls *= self._risk(below + stride - 1) * self._risk(opposite + stride + 1)
        if walls == 0.0:
            return 0.0
        one = min(self._risk(spot), self._risk(opposite), 1.0 - self._risk(right))
        return walls * min(one, self._risk(right), self._risk(below), 1.0 - self._risk(spot))

    def _pool_size(self) -> int:
        return self._engine.shares.pool if 0.0 < self._engine.pool_chance < 1.0 else 0

    def _measure_pool(self) -> None:
        pool, risk = 1.0 * self._pool_size(), self._engine.pool_chance
        density = risk / _USUAL_RISK * pool / (pool + 1.0)
        steep = density * density * density * density  # a denser pool is very much harder
        self._put_amount(pool, 8.0)
        self._put_amount(pool, 60.0)
        self._put_amount(pool, 500.0)
        self._put_amount(density, 2.0)
        self._put_amount(steep, 3.0)
        self._put_amount(pool * steep, 100.0)
        self._put_amount(pool * steep, 1500.0)
        self._put_amount(pool * steep * steep, 1500.0)
        self._put_amount(self._doubt + pool * risk * (1.0 - risk), 4.0)
        edges = corners = fresh_corners = 0.0
        rows, columns, stride = self._field.rows, self._field.columns, self._field.stride
        for column in range(1, columns + 1):
            edges += self._is_pooled(stride + column) + self._is_pooled(rows * stride + column)
        for row in range(1, rows + 1):
            edges += self._is_pooled(row * stride + 1) + self._is_pooled(row * stride + columns)
        for corner in range(4):
            spot = self._corner(corner)
            if self._field.undecided[spot]:
                self._look_around(spot)
                corners += 0.25
                fresh_corners += 0.25 if self._is_pooled(spot) and self._pool_around == 3 else 0.0
        self._put_amount(edges, 100.0)
        self._put_amount(edges * steep, 200.0)
        self._put(corners)
        self._put(fresh_corners)
        self._put_amount(corners * steep, 3.0)

    def _is_pooled(self, spot: int) -> int:
        return 1 if self._field.undecided[spot] and not self._field.numbers_around[spot] else 0

    def _corner(self, corner: int) -> int:
        row = self._field.rows if corner & 1 else 1
        return row * self._field.stride + (self._field.columns if corner & 2 else 1)

    def _measure_next_guess(self, stuck: float) -> None:
        """Measure the best guesses. They matter most if the player is `stuck`, which is 1 or 0."""
        pool_risk = min(self._engine.pool_chance, 0.5) if self._pool_size() else 0.5
        lowest = second = third = pool_risk
        self.next_guess = 0
        # The cheapest guess, when a low chance to be clear counts for a little, and for much.
        cheapest = boldest = 0.7
        its_clear = its_doubt = its_pool = good = 0.0
        for entry in range(self._frontier.cell_count + 4):
            is_corner = entry >= self._frontier.cell_count
            spot = self._corner(entry & 3) if is_corner else self._frontier.cells[entry]
            if not self._field.undecided[spot] or (is_corner and not self._is_pooled(spot)):
                continue
            risk = self._risk(spot)
            if risk > 0.5 + _EVEN or self._frontier.is_plainly_dead(spot):
                continue
            self._look_around(spot)
            third = min(third, max(second, risk))
            second = min(second, max(lowest, risk))
            lowest = min(lowest, risk)
            good += max(_USUAL_RISK - risk, 0.0)
            boldest = min(boldest, risk + 0.2 * (1.0 - self._clear))
            if risk + 0.07 * (1.0 - self._clear) < cheapest:
                cheapest = risk + 0.07 * (1.0 - self._clear)
                self.next_guess = spot
                its_clear, its_doubt, its_pool = self._clear, self._doubt_around, self._pool_around
        if cheapest > pool_risk + 0.06:
            self.next_guess = 0
        cheapest, boldest = min(cheapest, pool_risk + 0.06), min(boldest, pool_risk + 0.17)
        for weight in range(2):
            scale = stuck if weight else 1.0
            self._put(scale * lowest)
            self._put(scale * second)
            self._put(scale * third)
            self._put(scale * cheapest)
            self._put(scale * boldest)
            self._put_amount(scale * good, 0.5)
            self._put(scale * its_clear)
            self._put(scale * its_doubt)
            self._put(scale * its_pool / 8.0)
        self._put(stuck * pool_risk)
