# cython: infer_types=True
"""Splits the undecided cells that touch a number into parts, and puts each part in order."""

from demine.core.arguments import checked_kind
from demine.solver.counting import slots
from demine.solver.counting.arena import Arena
from demine.solver.counting.field import Field

# Copied, so that the compiled module holds them as C integers.
_SLOTS: int = slots.SLOTS
_SLOT_BITS: int = slots.SLOT_BITS

_CENTRE = 6  # the offset of a cell itself, among those of its neighbours


class Frontier:
    """The frontier as *parts*, which share no number, each a sequence of *groups*.

    A group's cells touch the same numbers, so only how many mines they hold matters. Along the
    sequence, a number is *live* from its first group to its last, and for that stretch it owns
    a slot in the state, which holds the mines it still needs. Few live numbers mean few states.
    """

    def __init__(self, field: Field) -> None:
        self.field = checked_kind(field, Field)
        self._arena = arena = Arena(zeroed=False)
        self._zeroed = zeroed = Arena()
        size = self.field.spots
        self.part_count = self.group_count = self.cell_count = 0
        # By part. Each `first_` array has one more entry, so that the next one ends a range.
        self.first_group = arena.ints(size)
        self.too_wide = arena.ints(size)  # more live numbers than slots
        # By group.
        self.first_cell = arena.ints(size)
        self.first_link = arena.ints(size)
        self.anchor = arena.ints(size)  # one of its numbers
        self.arriving = arena.words(size)  # the needs of the numbers that come alive, in place
        self.per_mine = arena.words(size)  # a 1 in the slot of each of its numbers
        self.cells = arena.ints(size)
        # By link, which joins a group to a number. A board has under 4 pairs of neighbours a spot.
        self.link_shift = arena.ints(4 * size)
        self.link_room = arena.ints(4 * size)  # the number's cells in later groups
        # By spot.
        self.group_of = zeroed.ints(size)
        self._met = zeroed.words(size)  # the last `_round` of `split` that dealt with it
        self._room = arena.ints(size)
        self._shift = arena.ints(size)

        self.first_group[0] = self.first_cell[0] = self.first_link[0] = 0
        self.careful = False  # take longer over the order, to keep fewer numbers live
        self._round = self.telling_spot = 0
        self._live = arena.ints(size)
        self._free_shifts = arena.ints(_SLOTS)
        self._live_count = self._free_count = 0
        # Neighbours of neighbours of a number, as bits of the 5 × 5 block around it.
        self._offset = arena.ints(8)
        for direction, offset in enumerate((0, 1, 2, 5, 7, 10, 11, 12)):
            self._offset[direction] = offset
        self._block = zeroed.ints(256)
        for mask in range(1, 256):
            lowest = 1 << self._offset[self.field.lowest_bit[mask]]
            self._block[mask] = self._block[mask & (mask - 1)] | lowest

    def split(self) -> None:
        self._round += 1
        self.part_count = self.group_count = self.cell_count = 0
        for entry in range(self.field.number_count):
            number = self.field.numbers[entry]
            if self.field.undecided_around[number] and self._met[number] != self._round:
                self._add_part(number)

    def part_start(self, part: int) -> int:
        """Return where a part's cells start in `cells`. The next part's start is their end."""
        start: int = self.first_cell[self.first_group[part]]
        return start

    def cells_in(self, part: int) -> int:
        return self.part_start(part + 1) - self.part_start(part)

    def size_of(self, group: int) -> int:
        size: int = self.first_cell[group + 1] - self.first_cell[group]
        return size

    def is_enclosed(self, part: int) -> bool:
        """Say whether no undecided cell outside a part touches one inside."""
        first, end = self.first_group[part], self.first_group[part + 1]
        for entry in range(self.first_cell[first], self.first_cell[end]):
            for direction in range(8):
                near = self.cells[entry] + self.field.step[direction]
                if self.field.undecided[near] and not (
                    self.field.numbers_around[near] and first <= self.group_of[near] < end
                ):
                    return False
        return True

    def is_plainly_dead(self, spot: int) -> bool:
        """Say whether a covered cell has no undecided neighbours, or just those of a number.

        Then what it would show is known in advance.
        """
        around = self._block[self.field.undecided_around[spot]]
        if not around:
            return True
        own = (around | self.field.undecided[spot] << _CENTRE) << _CENTRE
        mask = self.field.numbers_around[spot]
        while mask:
            direction = self.field.lowest_bit[mask]
            mask &= mask - 1
            theirs = self.field.undecided_around[spot + self.field.step[direction]]
            if self._block[theirs] << self._offset[direction] == own:
                return True
        return False

    def count_telling(self, start: int) -> int:
        """Count the safe cells in the trail from `start` on that may tell something.

        One of them is noted in `telling_spot`.
        """
        count = 0
        for entry in range(start, self.field.mark):
            spot = self.field.trail[entry]
            if self.field.is_safe_entry(spot) and not self.is_plainly_dead(spot):
                count += 1
                self.telling_spot = spot
        return count

    def _add_part(self, number: int) -> None:
        self.too_wide[self.part_count] = self._live_count = 0
        self._free_count = _SLOTS
        for slot in range(_SLOTS):
            self._free_shifts[slot] = _SLOT_BITS * slot
        while number:
            self._add_groups_around(number)
            number = self._nearest_to_done()
        self.part_count += 1
        self.first_group[self.part_count] = self.group_count

    def _nearest_to_done(self) -> int:
        """Return the live number with the fewest cells to go, or 0 if none is left."""
        best, least = 0, 1 << 30
        careful = self.careful and not self.too_wide[self.part_count]
        while self._live_count and not best:
            # Only a part that is too wide has more live numbers than this looks at.
            kept = max(self._live_count - 2 * _SLOTS, 0)
            for entry in range(kept, self._live_count):
                number = self._live[entry]
                room = self._room[number]
                if room:
                    self._live[kept] = number
                    kept += 1
                    cost = room + 4 * self._arrivals(number) if careful else room
                    if cost < least:
                        best, least = number, cost
            self._live_count = kept
        return best

    def _arrivals(self, number: int) -> int:
        """Count the numbers that would come alive with the rest of this one's cells."""
        block = 0
        for direction in range(8):
            spot = number + self.field.step[direction]
            if self.field.undecided[spot] and self._met[spot] != self._round:
                for onward in range(8):
                    near = spot + self.field.step[onward]
                    if self.field.is_number[near] and self._met[near] != self._round:
                        block |= 1 << (self._offset[direction] + self._offset[onward])
        count = 0
        while block:
            block &= block - 1
            count += 1
        return count

    def _add_groups_around(self, number: int) -> None:
        waiting = self.field.undecided_around[number]
        while waiting:
            direction = self.field.lowest_bit[waiting]
            first = number + self.field.step[direction]
            if self._met[first] == self._round:
                waiting &= waiting - 1
                continue
            numbers = self._block[self.field.numbers_around[first]] << self._offset[direction]
            others = waiting
            while others:
                direction = self.field.lowest_bit[others]
                others &= others - 1
                spot = number + self.field.step[direction]
                touched = self._block[self.field.numbers_around[spot]] << self._offset[direction]
                if touched == numbers:
                    waiting ^= 1 << direction
                    self._met[spot] = self._round
                    self.group_of[spot] = self.group_count
                    self.cells[self.cell_count] = spot
                    self.cell_count += 1
            self.anchor[self.group_count] = number
            self._link_group(first)

    def _link_group(self, spot: int) -> None:
        group = self.group_count
        size = self.cell_count - self.first_cell[group]
        link = self.first_link[group]
        arriving = per_mine = 0
        one = 1
        mask = self.field.numbers_around[spot]
        while mask:
            number = spot + self.field.step[self.field.lowest_bit[mask]]
            mask &= mask - 1
            if self._met[number] != self._round:
                self._bring_alive(number)
                need = self.field.need[number]
                arriving |= need << self._shift[number]
            self._room[number] -= size
            per_mine |= one << self._shift[number]
            self.link_shift[link] = self._shift[number]
            self.link_room[link] = self._room[number]
            link += 1
        # Slots are freed only now, as two numbers of one group cannot share one.
        for done in range(self.first_link[group], link):
            if self.link_room[done] == 0 and not self.too_wide[self.part_count]:
                self._free_shifts[self._free_count] = self.link_shift[done]
                self._free_count += 1
        self.arriving[group] = arriving
        self.per_mine[group] = per_mine
        self.group_count += 1
        self.first_cell[group + 1] = self.cell_count
        self.first_link[group + 1] = link

    def _bring_alive(self, number: int) -> None:
        self._met[number] = self._round
        self._room[number] = self.field.bit_count[self.field.undecided_around[number]]
        self._live[self._live_count] = number
        self._live_count += 1
        if self._free_count:
            self._free_count -= 1
        else:
            self.too_wide[self.part_count] = 1
        self._shift[number] = self._free_shifts[self._free_count]
