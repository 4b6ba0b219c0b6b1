# cython: infer_types=True
"""Finds the guess that wins in the most layouts, by searching the ways to play on."""

from demine.core.arguments import LARGEST_INT, checked_int, checked_kind
from demine.core.randomness import RandomStream
from demine.solver.counting.arena import Arena
from demine.solver.counting.frontier import Frontier

_MOST_CELLS = 64  # one bit each
_MINE = 9  # what a mined cell "shows"
_TABLE_SIZE = 1 << 16
_DEPTH = _MOST_CELLS + 2  # each level opens another cell
_FIRST_ROOM = 400  # layouts; the room for them grows fourfold whenever it is full

# With more layouts than this, only the safest few guesses are tried at each turn. That wins more
# than a full search does for the same work, as it reaches much larger endgames.
_FULL_SEARCH = 1000
_FIRST_GUESSES = 6
_LATER_GUESSES = 2


class Endgame:
    """Play to the end on a few cells whose layouts can be listed.

    All that matters of a position is which layouts still fit, so the search works on stretches
    of `_order`, which holds layouts' numbers. Opening a cell sorts a stretch by what that cell
    shows. A cell is *alive* if it can show more than one number. Opening a dead cell teaches
    nothing, so it is never better than opening a live one.
    """

    def __init__(self, frontier: Frontier, most_layouts: int) -> None:
        self._frontier = checked_kind(frontier, Frontier)
        self._field = self._frontier.field
        self._most_layouts = checked_int(most_layouts, 1, LARGEST_INT // _MOST_CELLS, "layouts")
        self._arena = arena = Arena()
        self._cells = arena.ints(_MOST_CELLS)
        self._cell_count = self.layouts = self.wins = self.work_left = self._search = 0
        self._is_narrow = False
        # By layout, with room for `_room` of them.
        self._room = self._rows = 0
        self._shows = arena.octets(0)  # `_rows` rows, one for each cell in play
        self._bits = arena.words(0)  # five words each: its mines, then the 4 bits of its numbers
        self._keys = arena.words(0)  # random: their exclusive or names a set of layouts
        self._order = arena.ints(0)
        self._sorted = arena.ints(0)
        self._stream = RandomStream(0)
        # By depth.
        self._guesses = arena.ints(_DEPTH * _MOST_CELLS)  # mines * _MOST_CELLS + cell, rising
        self._ends = arena.ints(_DEPTH * (_MINE + 1))
        # The sets of layouts met before, with their wins (negated if only an upper bound).
        self._known_key = arena.words(0)
        self._known_wins = arena.ints(0)
        self._known_in = arena.words(0)  # which search; earlier ones' entries are void
        self._alive = self._risky = self._key = 0

    def clear(self) -> None:
        self._cell_count = 0

    def add(self, spot: int) -> None:
        """Add a covered cell to those in play."""
        if self._cell_count < _MOST_CELLS:
            self._cells[self._cell_count] = spot
        self._cell_count += 1

    def add_undecided(self) -> None:
        """Add every undecided cell."""
        # The frontier goes first, so that listing the layouts meets its conflicts early.
        self._frontier.split()
        for entry in range(self._frontier.cell_count):
            self.add(self._frontier.cells[entry])
        for spot in range(self._field.spots):
            if self._field.undecided[spot] and not self._field.numbers_around[spot]:
                self.add(spot)

    def begin(self, mines: int, work: int) -> bool:
        """List the layouts, when the undecided cells in play hold this many mines.

        False if they are too many. The searches that follow are complete, and share the `work`.
        """
        self.work_left, self._is_narrow = work, False
        self.layouts = self.wins = 0
        self._search += 1
        if self._cell_count > _MOST_CELLS:
            return False
        if self._rows < self._cell_count:
            self._shows = self._arena.more_octets(self._shows, self._cell_count * self._room)
            self._rows = self._cell_count
        spare = self._field.undecided_count
        for cell in range(self._cell_count):
            spare -= self._field.undecided[self._cells[cell]]
        return self._list(0, self._field.mines_left - mines, spare) and self.layouts > 0

    def rank(self) -> int:
        """Put the cells that are worth opening in order, the safest first, and count them."""
        self._survey(0, self.layouts)
        return self._rank_guesses(0, self.layouts, 0, self._alive or self._risky)

    def ranked(self, place: int) -> int:
        """Return the spot at a place in that order, until the next search."""
        spot: int = self._cells[self._guesses[place] % _MOST_CELLS]
        return spot

    def wins_after(self, spot: int, to_beat: int) -> int:
        """Return the layouts won by opening a spot first, or any bound on that up to `to_beat`.

        A spot that is not in play is taken to be safe, and to tell nothing. The result means
        nothing if `work_left` has fallen below 0.
        """
        for cell in range(self._cell_count):
            if self._cells[cell] == spot:
                return self._open(cell, 0, self.layouts, 0, to_beat)
        return self._wins(0, self.layouts, 0, to_beat)

    def best(self, mines: int, favourite: int, work: int) -> int:
        """Return the spot to open, when the cells in play hold this many mines and none is safe.

        The `favourite` spot, if any, is searched first and wins ties. When the work runs out,
        the best spot so far stands, or 0 if there is none. `wins` is 0 unless the search ended.
        """
        if not self.begin(mines, work):
            return 0
        self._is_narrow = self.layouts > _FULL_SEARCH
        count = self.rank()
        for entry in range(count):
            guess = self._guesses[entry]
            if self._cells[guess % _MOST_CELLS] == favourite:
                for later in range(entry, 0, -1):
                    self._guesses[later] = self._guesses[later - 1]
                self._guesses[0] = guess
        best = best_wins = 0
        for entry in range(self._narrowed(count, _FIRST_GUESSES)):
            cell = self._guesses[entry] % _MOST_CELLS
            wins = self._open(cell, 0, self.layouts, 0, best_wins)
            if self.work_left < 0:
                return best
            if wins > best_wins:
                best, best_wins = self._cells[cell], wins
        self.wins = best_wins
        return best

    def _narrowed(self, guesses: int, most: int) -> int:
        return min(guesses, most) if self._is_narrow else guesses

    def _list(self, cell: int, mines_elsewhere: int, cells_elsewhere: int) -> bool:
        """List the layouts of the cells from this one on. False if that is over budget."""
        self.work_left -= 20
        mines = self._field.mines_left - mines_elsewhere
        if not 0 <= mines <= self._field.undecided_count - cells_elsewhere:
            return self.work_left >= 0
        while cell < self._cell_count and not self._field.undecided[self._cells[cell]]:
            cell += 1
        if cell == self._cell_count:
            return self._add_layout()
        mark = self._field.mark
        for mine in range(2):
            fits = self._field.assume(self._cells[cell], mine)
            within = not fits or self._list(cell + 1, mines_elsewhere, cells_elsewhere)
            self._field.rewind(mark)
            if not within:
                return False
        return True

    def _add_layout(self) -> bool:
        layout = self.layouts
        if layout == self._most_layouts:
            return False
        if layout == self._room:
            self._room = self._grow(min(max(4 * layout, _FIRST_ROOM), self._most_layouts))
        self.layouts += 1
        self._order[layout] = layout
        for plane in range(5):
            self._bits[5 * layout + plane] = 0
        for cell in range(self._cell_count):
            spot = self._cells[cell]
            shows = _MINE if self._field.is_mine[spot] else -self._field.need[spot]
            self._shows[cell * self._room + layout] = shows
            planes = 1 if shows == _MINE else shows << 1
            for plane in range(5):
                self._bits[5 * layout + plane] |= (planes >> plane & 1) << cell
        return True

    def _grow(self, room: int) -> int:
        """Make room for this many layouts, keeping those that are listed, and return it."""
        if not self._room:  # the first search also needs the table
            self._known_key = self._arena.more_words(self._known_key, _TABLE_SIZE)
            self._known_wins = self._arena.more_ints(self._known_wins, _TABLE_SIZE)
            self._known_in = self._arena.more_words(self._known_in, _TABLE_SIZE)
            for place in range(_TABLE_SIZE):
                self._known_in[place] = 0
        self._shows = self._arena.more_octets(self._shows, self._rows * room)
        self._bits = self._arena.more_words(self._bits, 5 * room)
        self._keys = self._arena.more_words(self._keys, room)
        self._order = self._arena.more_ints(self._order, room)
        self._sorted = self._arena.more_ints(self._sorted, room)
        for layout in range(self._room, room):
            self._keys[layout] = self._stream.bits()
        # The rows move apart. Going backward, nothing is overwritten before it has moved.
        for cell in range(self._cell_count - 1, 0, -1):
            for layout in range(self._room - 1, -1, -1):
                self._shows[cell * room + layout] = self._shows[cell * self._room + layout]
        return room

    def _wins(self, start: int, end: int, depth: int, to_beat: int) -> int:
        """Return the layouts won by the best play, or any bound on that up to `to_beat`."""
        if end - start == 1 or self.work_left < 0:
            return 1
        self._survey(start, end)
        alive, key = self._alive, self._key
        safe = alive & ~self._risky
        if safe:
            cell = 0
            while not safe >> cell & 1:
                cell += 1
            return self._open(cell, start, end, depth, to_beat)
        if not alive or end - start == 2:
            return 1
        place = key % _TABLE_SIZE
        if self._known_in[place] == self._search and self._known_key[place] == key:
            known: int = self._known_wins[place]
            if known > 0 or -known <= to_beat:
                return known if known > 0 else -known
        best = 1
        count = self._rank_guesses(start, end, depth, alive)
        for entry in range(self._narrowed(count, _LATER_GUESSES)):
            guess = self._guesses[depth * _MOST_CELLS + entry]
            survivors, floor = end - start - guess // _MOST_CELLS, max(best, to_beat)
            if survivors <= floor:
                best = max(best, survivors)
                break
            best = max(best, self._open(guess % _MOST_CELLS, start, end, depth, floor))
        self._known_key[place], self._known_in[place] = key, self._search
        self._known_wins[place] = best if best > to_beat else -best
        return best

    def _open(self, cell: int, start: int, end: int, depth: int, to_beat: int) -> int:
        """Like `_wins`, with this cell opened first."""
        self.work_left -= 10 + end - start
        shows, ends = cell * self._room, depth * (_MINE + 1)
        for number in range(_MINE + 1):
            self._ends[ends + number] = 0
        for entry in range(start, end):
            self._ends[ends + self._shows[shows + self._order[entry]]] += 1
        bound: int = end - start - self._ends[ends + _MINE]
        if bound <= to_beat:
            return bound
        filled = start
        for number in range(_MINE + 1):
            size = self._ends[ends + number]
            self._ends[ends + number] = filled
            filled += size
        order, by_number = self._order, self._sorted
        for entry in range(start, end):
            bucket = ends + self._shows[shows + order[entry]]
            by_number[self._ends[bucket]] = order[entry]
            self._ends[bucket] += 1
        for entry in range(start, end):
            order[entry] = by_number[entry]
        for number in range(_MINE):
            size = self._ends[ends + number] - start
            if size > 1:
                bound -= size
                bound += self._wins(start, start + size, depth + 1, to_beat - bound)
                if bound <= to_beat:
                    break
            start += size
        return bound

    def _survey(self, start: int, end: int) -> None:
        """Find these layouts' key, the cells that are alive, and those with a mine in any."""
        self.work_left -= 2 * (end - start)
        risky = key = alive = 0
        for entry in range(start, end):
            risky |= self._bits[5 * self._order[entry]]
            key ^= self._keys[self._order[entry]]
        for plane in range(1, 5):
            ones = zeros = 0
            for entry in range(start, end):
                at = 5 * self._order[entry]
                ones |= self._bits[at + plane]
                zeros |= ~(self._bits[at + plane] | self._bits[at])
            alive |= ones & zeros
        self._alive, self._risky, self._key = alive, risky, key

    def _rank_guesses(self, start: int, end: int, depth: int, cells: int) -> int:
        """Put these cells in `_guesses`, the safest first, and return how many they are."""
        first, count = depth * _MOST_CELLS, 0
        for cell in range(self._cell_count):
            if cells >> cell & 1:
                mines, shows = 0, cell * self._room
                for entry in range(start, end):
                    mines += self._shows[shows + self._order[entry]] == _MINE
                guess, place = mines * _MOST_CELLS + cell, first + count
                while place > first and self._guesses[place - 1] > guess:
                    self._guesses[place] = self._guesses[place - 1]
                    place -= 1
                self._guesses[place] = guess
                count += 1
        self.work_left -= count * (4 + end - start) // 2
        return count
