cimport cython

from demine.core.arguments cimport checked_int, checked_kind
from demine.core.randomness cimport RandomStream
from demine.solver.counting.arena cimport Arena, u64
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier

cdef int _MOST_CELLS, _MINE, _TABLE_SIZE, _DEPTH, _FIRST_ROOM
cdef int _FULL_SEARCH, _FIRST_GUESSES, _LATER_GUESSES

@cython.final
cdef class Endgame:
    cdef Field _field
    cdef Frontier _frontier
    cdef Arena _arena
    cdef RandomStream _stream
    cdef int _most_layouts, _room, _rows, _cell_count
    cdef int layouts, wins
    cdef long long work_left
    cdef bint _is_narrow
    cdef u64 _search, _alive, _risky, _key
    cdef int *_cells
    cdef unsigned char *_shows
    cdef u64 *_bits
    cdef u64 *_keys
    cdef int *_order
    cdef int *_sorted
    cdef int *_guesses
    cdef int *_ends
    cdef u64 *_known_key
    cdef int *_known_wins
    cdef u64 *_known_in

    cdef void clear(self) noexcept nogil
    cdef void add(self, int spot) noexcept nogil
    cdef void add_undecided(self) noexcept nogil
    @cython.locals(spare=int)
    cdef bint begin(self, int mines, long long work) except -1 nogil
    cdef int rank(self) noexcept nogil
    cdef int ranked(self, int place) noexcept nogil
    cdef int wins_after(self, int spot, int to_beat) noexcept nogil
    cdef int best(self, int mines, int favourite, long long work) except -1 nogil
    cdef int _narrowed(self, int guesses, int most) noexcept nogil
    @cython.locals(within=cython.bint)
    cdef bint _list(self, int cell, int mines_elsewhere, int cells_elsewhere) except -1 nogil
    @cython.locals(planes=u64)
    cdef bint _add_layout(self) except -1 nogil
    @cython.locals(place=int, cell=int, layout=int)
    cdef int _grow(self, int room) except -1 nogil
    @cython.locals(alive=u64, key=u64, safe=u64, place=u64)
    cdef int _wins(self, int start, int end, int depth, int to_beat) noexcept nogil
    cdef int _open(self, int cell, int start, int end, int depth, int to_beat) noexcept nogil
    @cython.locals(risky=u64, key=u64, alive=u64, ones=u64, zeros=u64)
    cdef void _survey(self, int start, int end) noexcept nogil
    @cython.locals(mines=int)
    cdef int _rank_guesses(self, int start, int end, int depth, u64 cells) noexcept nogil
