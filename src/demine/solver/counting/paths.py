# cython: infer_types=True
"""Counts the layouts of each part of the frontier, without listing them."""

from math import comb

from demine.core.arguments import checked_kind
from demine.core.randomness import RandomStream
from demine.solver.counting import slots
from demine.solver.counting.arena import Arena
from demine.solver.counting.frontier import Frontier

# Copied, so that the compiled module holds them as C integers.
_SLOT_MASK: int = slots.SLOT_MASK
_STATE_BITS: int = slots.STATE_BITS
_GROUP_SIZES: int = slots.LARGEST_GROUP + 1

# The memory budget: this many nodes, and more for each cell of the board. The arrays start empty,
# and grow toward it as a position needs them.
_NODES = 1 << 20
_NODES_PER_CELL = 3
_EDGES_PER_NODE = 2
_TERMS_PER_NODE = 4
_TABLE_BITS = 19

# A long part has more layouts than a float can count, so each node's terms are divided by
# _LARGEST to the power of its level. These bounds keep every product above the smallest float.
_LONG_PART = 60  # cells; a shorter part stays below _LARGEST
_LARGEST = 2.0**64
_MOST_STEPS = 9  # a node this many levels below another adds nothing that shows
_SMALLEST_FORWARD = 1e-120
_SMALLEST_BACKWARD = 1e-100


class Paths:
    """A part's layouts as the paths through a graph with one layer for each group.

    A node is a state of the live numbers, and an edge puts some mines in a group. A node has a
    *term* for each number of mines laid on the way to it: `forward` counts those ways, and
    `backward` weighs the ways on from there. A term is zero only if there is no such way.
    """

    def __init__(self, frontier: Frontier) -> None:
        self.frontier = checked_kind(frontier, Frontier)
        self.arena = arena = Arena(zeroed=False)
        size = self.frontier.field.spots
        self._capacity = _NODES + _NODES_PER_CELL * size
        self._nodes = self._edges = self._terms = self._epoch = self.work = self.fault = 0
        self._node_room = self._edge_room = self._term_room = self._table_bits = 0
        self.scale = 1.0  # what the forward terms were divided by, all parts together
        self.last_node = arena.ints(size)  # by part; -1 if it was not counted
        # By node. Its term for `mines`, from `fewest` to `most`, is at `terms_at + mines`.
        self._state = arena.words(0)
        self.fewest = arena.ints(0)
        self.most = arena.ints(0)
        self.terms_at = arena.ints(0)
        self._level = arena.ints(0)
        self.forward = arena.floats(0)
        self.backward = arena.floats(0)
        # By edge.
        self._source = arena.ints(0)
        self._target = arena.ints(0)
        self._mines = arena.ints(0)
        # By group.
        self._first_edge = arena.ints(size)
        self._end_edge = arena.ints(size)
        self.mine_weight = arena.floats(size)
        self.safe_weight = arena.floats(size)

        self._table = arena.words(0)  # a hash table of the newest layer's nodes, as _epoch + node
        self._down = arena.floats(_MOST_STEPS + 1)
        self._down[0] = 1.0
        for steps in range(_MOST_STEPS):
            self._down[steps + 1] = self._down[steps] / _LARGEST
        self._choices = arena.floats(_GROUP_SIZES * _GROUP_SIZES)
        for cells in range(_GROUP_SIZES):
            for mines in range(_GROUP_SIZES):
                self._choices[_GROUP_SIZES * cells + mines] = comb(cells, mines)

    def clear(self) -> None:
        self._drop_from(0, 0, 0)
        self.scale = 1.0

    def count(self, part: int, limit: int) -> bool:
        """Fill in the forward terms, unless that takes `work` past `limit` or memory runs out.

        If the part has no layout, return False and set `fault` to a number where that showed.
        """
        self.last_node[part] = -1
        layer, edges, terms = self._nodes, self._edges, self._terms
        first_node = layer
        if self.frontier.too_wide[part] or not self._make_room(1):
            return True
        self._state[layer] = self.fewest[layer] = self.most[layer] = self._level[layer] = 0
        self._nodes += 1
        self._add_terms(layer)
        self.forward[terms] = 1.0
        is_long = self._is_long(part)
        for group in range(self.frontier.first_group[part], self.frontier.first_group[part + 1]):
            next_layer = self._nodes
            within = self.work < limit and self._add_layer(group, layer)
            if within and self._nodes == next_layer:
                self.fault = self.frontier.anchor[group]
                return False
            within = within and self._add_terms(next_layer)
            if within:
                self._carry_forward(group)
            if not within or (is_long and not self._scale_down(next_layer)):
                self._drop_from(first_node, edges, terms)
                return True
            layer = next_layer
        self.last_node[part] = layer
        for _ in range(self._level[layer]):
            self.scale *= _LARGEST
        return True

    def weigh(self, part: int) -> None:
        """From the last node's backward terms, find each group's mine and safe weight."""
        is_long = self._is_long(part)
        first = self.frontier.first_group[part]
        for group in range(self.frontier.first_group[part + 1] - 1, first - 1, -1):
            size = self.frontier.size_of(group)
            mine_weight = safe_weight = 0.0
            for edge in range(self._first_edge[group], self._end_edge[group]):
                source, mines = self._source[edge], self._mines[edge]
                here, there = self.terms_at[source], self.terms_at[self._target[edge]] + mines
                ways = self._ways(edge, size)
                weight = 0.0
                for laid in range(self.fewest[source], self.most[source] + 1):
                    onward = ways * self.backward[there + laid]
                    if is_long and 0.0 < onward < _SMALLEST_BACKWARD:
                        onward = _SMALLEST_BACKWARD
                    self.backward[here + laid] += onward
                    weight += onward * self.forward[here + laid]
                mine_weight += weight * mines
                safe_weight += weight * (size - mines)
            self.mine_weight[group] = mine_weight
            self.safe_weight[group] = safe_weight

    def draw(self, part: int, mines: int, stream: RandomStream, drawn: list[int]) -> None:
        """Pick one of the part's layouts with this many mines; put each group's in `drawn`."""
        node = self.last_node[part]
        first = self.frontier.first_group[part]
        for group in range(self.frontier.first_group[part + 1] - 1, first - 1, -1):
            chosen, seen = 0, 0.0
            for edge in range(self._first_edge[group], self._end_edge[group]):
                source, before = self._source[edge], mines - self._mines[edge]
                if self._target[edge] != node or before < self.fewest[source]:
                    continue
                if before <= self.most[source]:
                    ways = self._ways(edge, self.frontier.size_of(group))
                    ways *= self.forward[self.terms_at[source] + before]
                    seen += ways
                    if stream.fraction() * seen < ways:
                        chosen = edge
            drawn[group] = self._mines[chosen]
            node, mines = self._source[chosen], mines - self._mines[chosen]

    def _ways(self, edge: int, size: int) -> float:
        """Return the ways to lay an edge's mines in its group, scaled from source to target."""
        steps = self._level[self._target[edge]] - self._level[self._source[edge]]
        ways: float = self._choices[_GROUP_SIZES * size + self._mines[edge]]
        return ways * self._down[min(steps, _MOST_STEPS)] if steps else ways

    def _is_long(self, part: int) -> bool:
        return self.frontier.cells_in(part) > _LONG_PART

    def _make_room(self, more: int) -> bool:
        """Make room for this many more nodes and edges. False if that is over budget."""
        nodes, edges = self._nodes + more, self._edges + more
        most_edges = _EDGES_PER_NODE * self._capacity
        if nodes > self._capacity or edges > most_edges:
            return False
        if nodes > self._node_room:
            room = min(2 * nodes, self._capacity)
            self._state = self.arena.more_words(self._state, room)
            self.fewest = self.arena.more_ints(self.fewest, room)
            self.most = self.arena.more_ints(self.most, room)
            self.terms_at = self.arena.more_ints(self.terms_at, room)
            self._level = self.arena.more_ints(self._level, room)
            self._node_room = room
        if edges > self._edge_room:
            room = min(2 * edges, most_edges)
            self._source = self.arena.more_ints(self._source, room)
            self._target = self.arena.more_ints(self._target, room)
            self._mines = self.arena.more_ints(self._mines, room)
            self._edge_room = room
        return self._terms < _TERMS_PER_NODE * self._capacity

    def _drop_from(self, nodes: int, edges: int, terms: int) -> None:
        self._epoch += self._nodes + 1  # the table's entries are now too small to count
        self._nodes, self._edges, self._terms = nodes, edges, terms

    def _add_layer(self, group: int, layer: int) -> bool:
        """Add the edges out of the nodes from `layer` on, and the nodes that they reach."""
        size, next_layer = self.frontier.size_of(group), self._nodes
        most_edges = (next_layer - layer) * (size + 1)
        bits = 4
        while 1 << bits < 2 * most_edges:
            bits += 1
        if bits > _TABLE_BITS or not self._make_room(most_edges):
            return False
        if bits > self._table_bits:
            self._table = self.arena.more_words(self._table, 1 << bits)
            for place in range(1 << bits):
                self._table[place] = 0
            self._table_bits = bits
        self._first_edge[group] = edge = self._edges
        first_link, end_link = self.frontier.first_link[group], self.frontier.first_link[group + 1]
        for source in range(layer, next_layer):
            state = self._state[source] + self.frontier.arriving[group]
            fewest, most = 0, size
            for link in range(first_link, end_link):
                need = (state >> self.frontier.link_shift[link]) & _SLOT_MASK
                fewest = max(fewest, need - self.frontier.link_room[link])
                most = min(most, need)
            for mines in range(fewest, most + 1):
                after = state - mines * self.frontier.per_mine[group]
                target = self._node_for(after, next_layer, bits)
                self.fewest[target] = min(self.fewest[target], self.fewest[source] + mines)
                self.most[target] = max(self.most[target], self.most[source] + mines)
                self._level[target] = max(self._level[target], self._level[source])
                self._source[edge], self._target[edge], self._mines[edge] = source, target, mines
                edge += 1
        self.work += 8 * (edge - self._edges)
        self._end_edge[group] = self._edges = edge
        return True

    def _node_for(self, state: int, layer: int, bits: int) -> int:
        golden, mask = 0x9E3779B97F4A7C15, 0xFFFFFFFFFFFFFFFF
        place = ((state * golden) & mask) >> (_STATE_BITS - bits)
        while self._table[place] >= self._epoch + layer:
            node: int = self._table[place] - self._epoch
            if self._state[node] == state:
                return node
            place = (place + 1) & ((1 << bits) - 1)
        node = self._nodes
        self._nodes += 1
        self._table[place] = self._epoch + node
        self._state[node] = state
        self.fewest[node], self.most[node], self._level[node] = 1 << 30, 0, 0
        return node

    def _add_terms(self, layer: int) -> bool:
        terms = self._terms
        for node in range(layer, self._nodes):
            self.terms_at[node] = terms - self.fewest[node]
            terms += self.most[node] - self.fewest[node] + 1
            if terms > _TERMS_PER_NODE * self._capacity:
                return False
        if terms > self._term_room:
            room = min(2 * terms, _TERMS_PER_NODE * self._capacity)
            self.forward = self.arena.more_floats(self.forward, room)
            self.backward = self.arena.more_floats(self.backward, room)
            self._term_room = room
        for term in range(self._terms, terms):
            self.forward[term] = self.backward[term] = 0.0
        self.work += terms - self._terms
        self._terms = terms
        return True

    def _carry_forward(self, group: int) -> None:
        size = self.frontier.size_of(group)
        for edge in range(self._first_edge[group], self._end_edge[group]):
            source, mines = self._source[edge], self._mines[edge]
            here, there = self.terms_at[source], self.terms_at[self._target[edge]] + mines
            ways = self._ways(edge, size)
            for laid in range(self.fewest[source], self.most[source] + 1):
                self.forward[there + laid] += ways * self.forward[here + laid]

    def _scale_down(self, layer: int) -> bool:
        """Keep the newest nodes' terms in range. False if one's are too far apart for that."""
        for node in range(layer, self._nodes):
            first = self.terms_at[node] + self.fewest[node]
            end = self.terms_at[node] + self.most[node] + 1
            largest = 0.0
            for term in range(first, end):
                largest = max(largest, self.forward[term])
            steps = 1 if largest > _LARGEST else 0
            self._level[node] += steps
            for term in range(first, end):
                if 0.0 < self.forward[term] < _SMALLEST_FORWARD / self._down[steps]:
                    return False
                self.forward[term] *= self._down[steps]
        return True
