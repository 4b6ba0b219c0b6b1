cimport cython

from demine.core.arguments cimport checked_kind
from demine.solver.counting.arena cimport Arena, u64
from demine.solver.counting.field cimport Field

cdef int _SLOTS, _SLOT_BITS, _CENTRE

@cython.final
cdef class Frontier:
    cdef Field field
    cdef Arena _arena, _zeroed
    cdef int part_count, group_count, cell_count, telling_spot, _live_count, _free_count
    cdef u64 _round
    cdef bint careful
    cdef int *first_group
    cdef int *too_wide
    cdef int *first_cell
    cdef int *first_link
    cdef int *anchor
    cdef u64 *arriving
    cdef u64 *per_mine
    cdef int *cells
    cdef int *link_shift
    cdef int *link_room
    cdef int *group_of
    cdef u64 *_met
    cdef int *_room
    cdef int *_shift
    cdef int *_live
    cdef int *_free_shifts
    cdef int *_offset
    cdef int *_block

    cdef void split(self) noexcept nogil
    cdef int part_start(self, int part) noexcept nogil
    cdef int cells_in(self, int part) noexcept nogil
    cdef int size_of(self, int group) noexcept nogil
    cdef bint is_enclosed(self, int part) noexcept nogil
    cdef bint is_plainly_dead(self, int spot) noexcept nogil
    cdef int count_telling(self, int start) noexcept nogil
    cdef void _add_part(self, int number) noexcept nogil
    @cython.locals(careful=cython.bint)
    cdef int _nearest_to_done(self) noexcept nogil
    @cython.locals(block=int)
    cdef int _arrivals(self, int number) noexcept nogil
    cdef void _add_groups_around(self, int number) noexcept nogil
    @cython.locals(arriving=u64, per_mine=u64, one=u64, need=u64)
    cdef void _link_group(self, int spot) noexcept nogil
    cdef void _bring_alive(self, int number) noexcept nogil
