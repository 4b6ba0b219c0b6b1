cimport cython

from demine.core.arguments cimport checked_cells, checked_index, checked_int
from demine.solver.counting.arena cimport Arena

ctypedef unsigned long long u64
ctypedef const unsigned char* p_const_uchar

cdef int _UNDECIDED, _OPEN, _MINE, _OUTSIDE
cdef int _SINGLE, _PAIR, _TRIPLE, _STUCK, _BORDER, _CENTRE, _HIDDEN

@cython.final
cdef class Deducer:
    cdef readonly int rows, columns, depth, mines, mines_left, safe_left, deepest
    cdef readonly long long work
    cdef int width, size, first
    cdef unsigned char[::1] laid, _known, _stacked
    cdef unsigned int[::1] _undecided, _mined
    cdef bint is_busy
    cdef list _spared
    cdef Arena _arena
    cdef int *_stacks
    cdef int[::1] _heights, _partners
    cdef u64[::1] _partner_cells
    cdef u64 _own_cells, _nearby_mines

    cdef int spot_of(self, int index) noexcept nogil
    cdef void check_idle(self) except *
    @cython.locals(wanted=p_const_uchar, index=int, row=int, column=int, start=int)
    cpdef void lay(self, object layout) except *
    @cython.locals(cells=cython.p_uchar, row=int, column=int, start=int)
    cpdef bytes shown(self, object layout)
    @cython.locals(more=int, ended=bint)
    cpdef bint advance(self, object steps) except -1
    cpdef bint is_cleared(self) noexcept nogil
    cdef bint is_undecided(self, int spot) noexcept nogil
    @cython.locals(row=int, start=int, block=int, spot=int, stack=int)
    cdef void restart(self) noexcept nogil
    cdef bint deduce(self, long long until) noexcept nogil
    @cython.locals(down=int, across=int, near=int)
    cdef void decide(self, int spot) noexcept nogil
    @cython.locals(change=int, down=int, across=int, near=int)
    cdef void flip(self, int spot) noexcept nogil
    @cython.locals(base=int, place=int, spot=int)
    cdef int stuck_number(self, int draw) noexcept nogil
    cdef inline void _wake(self, int spot) noexcept nogil
    cdef inline void _push(self, int stack, int spot) noexcept nogil
    @cython.locals(spot=int)
    cdef inline int _pop(self, int stack) noexcept nogil
    @cython.locals(cells=u64, mines=u64)
    cdef inline void _try_single(self, int spot) noexcept nogil
    @cython.locals(partners=int, one=int)
    cdef void _try_pairs(self, int spot) noexcept nogil
    @cython.locals(partners=int, one=int, other=int)
    cdef void _try_triples(self, int spot) noexcept nogil
    @cython.locals(own=u64, cells=u64, mines=u64, partners=int, down=int, across=int, near=int)
    cdef int _gather(self, int spot) noexcept nogil
    @cython.locals(plus=u64, minus=u64, mines=u64)
    cdef inline bint _subtract(self, int spot, u64 one, u64 other) noexcept nogil
    @cython.locals(line=int, spot=int)
    cdef void _decide_all(self, int corner, u64 cells) noexcept nogil
