# cython: infer_types=True
"""Shares the mine total between the parts of the frontier and the pool of all other cells."""

from demine.core.arguments import checked_int
from demine.core.cells import MAX_SIDE
from demine.core.randomness import RandomStream
from demine.solver.counting.arena import Arena

_FLOOR = 1e-100  # smaller weights are raised to this: a zero would pass for a proof
_RARE = 1e-50  # the least chance given to anything possible
_SHORT = 128  # a series up to this long is never trimmed
_NEGLIGIBLE = 1e-30  # the tails that are trimmed from a longer one
_MARGIN = 1e15  # how far the sum must exceed what was raised or trimmed, to count as exact


class MineShares:
    """Multiplies the parts' *series* (layouts by mine count) in a balanced tree.

    Node `n` is part `n`; then come an empty part, the products of pairs, and last the root.
    `_inside` is a node's series, scaled to peak at 1. `_outside` is the weight that the rest of
    the board gives to each count.

    On a large board, the counts that matter lie far out in the tails. So each mine is weighed
    by a `_tilt` that moves the peaks there. Every whole layout has the same number of mines,
    so no chance changes, but the tails can now be trimmed, which keeps the products cheap.
    """

    def __init__(self, cells: int) -> None:
        self.arena = arena = Arena(zeroed=False)
        nodes = 2 * checked_int(cells, 1, MAX_SIDE * MAX_SIDE, "the number of cells") + 2
        self._fewest = arena.ints(nodes)
        self._most = arena.ints(nodes)
        self._at = arena.ints(nodes)  # the term for `mines` is at `_at + mines`
        self._peak = arena.floats(nodes)
        self._counts = arena.floats(nodes + 2)
        self._inside = arena.floats(0)
        self._outside = arena.floats(0)
        self.drawn = arena.ints(nodes)
        self.pool = self._mines = self._root = self._pool_mines = self._term_room = 0
        self.pool_mine_weight = self.pool_safe_weight = self._sum = 0.0
        self._tilt = 1.0
        self.exact = self._trimmed = False
        self.clear()

    def clear(self) -> None:
        self._leaves = self._leaf_terms = 0
        self.fewest = self.most = 0  # mines that the parts hold together

    def add(self, fewest: int, most: int, counts: list[float], at: int) -> None:
        """Add a part that has `counts[at + mines]` layouts with that many mines."""
        leaf = self._add_leaf(fewest, most)
        for mines in range(fewest, most + 1):
            self._counts[self._at[leaf] + mines] = counts[at + mines]

    def add_empty(self) -> None:
        leaf = self._add_leaf(0, 0)
        self._counts[self._at[leaf]] = 1.0

    def combine(self, pool: int, mines: int) -> bool:
        """Take in the pool's size and the mine total. False if the total cannot be met."""
        self.pool, self._mines = pool, mines
        if not self.fewest <= mines <= self.most + pool:
            return False
        self.add_empty()  # so that there is always a root
        self._root = 2 * self._leaves - 2
        terms, width = self._leaf_terms, 1
        while width < self._leaves:  # no level of the tree has more terms than the leaves
            terms += self._leaf_terms
            width *= 2
        if terms > self._term_room:
            self._inside = self.arena.more_floats(self._inside, 2 * terms)
            self._outside = self.arena.more_floats(self._outside, 2 * terms)
            self._term_room = 2 * terms
        self.exact = self.most - self.fewest < _SHORT and self._multiply(1.0)
        if not self.exact:
            self.exact = self._multiply(self._balance())
        return self._sum > 0.0 or self._trimmed

    def layouts(self, mines: int, safe: int) -> float:
        """Return the number of layouts, in units of comb(mines + safe, mines). 0 if unknown."""
        if self._tilt != 1.0 or not self.exact:
            return 0.0
        count = self._sum
        for node in range(self._root + 1):
            count *= self._peak[node]
        # Step from the unit to the binomial that the pool's weights are measured in.
        while safe < self.pool - self._pool_mines:
            safe += 1
            count = count * (mines + safe) / safe
        while safe > self.pool - self._pool_mines:
            count = count * safe / (mines + safe)
            safe -= 1
        while mines < self._pool_mines:
            mines += 1
            count = count * (mines + safe) / mines
        while mines > self._pool_mines:
            count = count * mines / (mines + safe)
            mines -= 1
        return count

    def unit_mines(self) -> int:
        """Return a number of mines in the pool that makes a handy unit for `layouts`."""
        return self._pool_mines

    def spread(self) -> None:
        """Work out each part's shares, and the pool's mine and safe weights."""
        root = self._root
        mine_weight = safe_weight = 0.0
        for mines in range(self._fewest[root], self._most[root] + 1):
            term = self._at[root] + mines
            self._outside[term] = self._outside[term] / self._sum if self.exact else 1.0
            weight = self._inside[term] * self._outside[term]
            rest = min(max(self._mines - mines, 0), self.pool)
            mine_weight += weight * rest
            safe_weight += weight * (self.pool - rest)
        if self._trimmed or not self.exact:
            mine_weight += _RARE if self._mines > self.fewest else 0.0
            safe_weight += _RARE if self._mines < self.most + self.pool else 0.0
        self.pool_mine_weight, self.pool_safe_weight = mine_weight, safe_weight
        for node in range(root, self._leaves - 1, -1):
            left = 2 * (node - self._leaves)
            self._pass_down(node, left, left + 1)
            self._pass_down(node, left + 1, left)

    def share(self, part: int, mines: int) -> float:
        """Return the chance that a part holds this many mines: 0 only if it cannot."""
        term = self._at[part] + mines
        too_many = self.fewest + mines - self._fewest[part] > self._mines
        too_few = self.most + mines - self._most[part] + self.pool < self._mines
        if too_many or too_few or self._counts[term] == 0.0:
            return 0.0
        share: float = self._inside[term] * self._outside[term]
        return max(share, _RARE) if share > 0.0 or self._trimmed else 0.0

    def draw(self, stream: RandomStream) -> int:
        """Draw each part's mine count into `drawn`, and return the pool's."""
        root, seen = self._root, 0.0
        for mines in range(self._fewest[root], self._most[root] + 1):
            weight = self._inside[self._at[root] + mines] * self._outside[self._at[root] + mines]
            seen += weight
            if stream.fraction() * seen < weight:
                self.drawn[root] = mines
        for node in range(root, self._leaves - 1, -1):
            left, both, seen = 2 * (node - self._leaves), self.drawn[node], 0.0
            fewest = max(self._fewest[left], both - self._most[left + 1])
            for mines in range(fewest, min(self._most[left], both - self._fewest[left + 1]) + 1):
                weight = self._inside[self._at[left] + mines]
                weight *= self._inside[self._at[left + 1] + both - mines]
                seen += weight
                if stream.fraction() * seen < weight:
                    self.drawn[left], self.drawn[left + 1] = mines, both - mines
        rest: int = self._mines - self.drawn[root]
        return rest

    def _add_leaf(self, fewest: int, most: int) -> int:
        leaf = self._leaves
        self._fewest[leaf], self._most[leaf] = fewest, most
        self._at[leaf] = self._leaf_terms - fewest
        self._leaves += 1
        self._leaf_terms += most - fewest + 1
        self.fewest += fewest
        self.most += most
        return leaf

    def _balance(self) -> float:
        """Return the tilt at which the mines expected, all counts being free, make the total."""
        low, high, tilt = 0.0, 1.0, 1.0
        for _ in range(50):
            density = (low + high) / 2.0
            tilt = density / (1.0 - density)
            excess = density * self.pool - self._mines
            for leaf in range(self._leaves):
                self._tilt_leaf(leaf, tilt)
                weight = moment = 0.0
                for mines in range(self._fewest[leaf], self._most[leaf] + 1):
                    weight += self._inside[self._at[leaf] + mines]
                    moment += self._inside[self._at[leaf] + mines] * mines
                excess += moment / weight
            if -0.25 < excess < 0.25:
                break
            if excess > 0.0:
                high = density
            else:
                low = density
        return tilt

    def _tilt_leaf(self, leaf: int, tilt: float) -> None:
        # Powers of the tilt are taken from the peak, as from the ends they could overflow.
        at, peak, power = self._at[leaf], self._fewest[leaf], 1.0
        for mines in range(peak + 1, self._most[leaf] + 1):
            power *= tilt
            if self._counts[at + mines] * power > self._counts[at + peak]:
                peak, power = mines, 1.0
        self._peak[leaf] = self._counts[at + peak]
        self._inside[at + peak] = 1.0
        power = 1.0
        for mines in range(peak + 1, self._most[leaf] + 1):
            power *= tilt
            self._put_leaf_term(leaf, at + mines, power)
        power = 1.0
        for mines in range(peak - 1, self._fewest[leaf] - 1, -1):
            power /= tilt
            self._put_leaf_term(leaf, at + mines, power)

    def _put_leaf_term(self, leaf: int, term: int, power: float) -> None:
        count = self._counts[term]
        self._inside[term] = max(count / self._peak[leaf] * power, _FLOOR) if count else 0.0

    def _multiply(self, tilt: float) -> bool:
        """Build the tree, and say whether the sum over all counts is exact."""
        self._tilt, self._trimmed = tilt, False
        for leaf in range(self._leaves):
            self._tilt_leaf(leaf, tilt)
        end = self._leaf_terms
        for node in range(self._leaves, self._root + 1):
            end = self._multiply_pair(node, end)
        self._weigh_pool()
        return self._sum > _MARGIN * (_NEGLIGIBLE if self._trimmed else _FLOOR)

    def _multiply_pair(self, node: int, start: int) -> int:
        left = 2 * (node - self._leaves)
        right = left + 1
        fewest = self._fewest[left] + self._fewest[right]
        most = self._most[left] + self._most[right]
        at = start - fewest
        for term in range(start, at + most + 1):
            self._inside[term] = 0.0
        right_at = self._at[right]
        for mines in range(self._fewest[left], self._most[left] + 1):
            weight = self._inside[self._at[left] + mines]
            for more in range(self._fewest[right], self._most[right] + 1):
                self._inside[at + mines + more] += weight * self._inside[right_at + more]
        peak = 1.0
        for term in range(start, at + most + 1):
            peak = max(peak, self._inside[term])
        for term in range(start, at + most + 1):
            if self._inside[term]:
                self._inside[term] = max(self._inside[term] / peak, _FLOOR)
        if most - fewest >= _SHORT:
            self._trimmed = True
            while self._inside[at + fewest] < _NEGLIGIBLE:
                fewest += 1
            while self._inside[at + most] < _NEGLIGIBLE:
                most -= 1
        self._fewest[node], self._most[node] = fewest, most
        self._at[node], self._peak[node] = at, peak
        end: int = at + most + 1
        return end

    def _weigh_pool(self) -> None:
        """Make the root's outside the pool's tilted binomials, relative to the largest."""
        root, pool, tilt = self._root, self.pool, self._tilt
        at = self._at[root] + self._mines  # the term for `rest` mines in the pool is at - rest
        for mines in range(self._fewest[root], self._most[root] + 1):
            self._outside[self._at[root] + mines] = 0.0
        fewest = max(self._mines - self._most[root], 0)
        most = min(self._mines - self._fewest[root], pool)
        self._sum = 0.0
        if fewest > most:
            return
        peak = fewest
        while peak < most and (pool - peak) * tilt > peak + 1:
            peak += 1
        self._pool_mines = peak
        self._outside[at - peak] = 1.0
        for rest in range(peak + 1, most + 1):
            weight = self._outside[at - rest + 1] * tilt * (pool - rest + 1) / rest
            self._outside[at - rest] = max(weight, _FLOOR)
        for rest in range(peak - 1, fewest - 1, -1):
            weight = self._outside[at - rest - 1] * (rest + 1) / (tilt * (pool - rest))
            self._outside[at - rest] = max(weight, _FLOOR)
        for rest in range(fewest, most + 1):
            self._sum += self._inside[at - rest] * self._outside[at - rest]

    def _pass_down(self, parent: int, node: int, other: int) -> None:
        other_at = self._at[other]
        for mines in range(self._fewest[node], self._most[node] + 1):
            at, weight = self._at[parent] + mines, 0.0
            fewest = max(self._fewest[other], self._fewest[parent] - mines)
            for more in range(fewest, min(self._most[other], self._most[parent] - mines) + 1):
                weight += self._inside[other_at + more] * self._outside[at + more]
            if weight:
                weight = max(weight / self._peak[parent], _FLOOR)
            self._outside[self._at[node] + mines] = weight
