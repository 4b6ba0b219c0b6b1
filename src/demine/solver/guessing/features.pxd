cimport cython

from demine.core.arguments cimport checked_kind
from demine.solver.counting.arena cimport Arena, u64
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier

cdef int _COUNT
cdef double _USUAL_RISK, _EVEN

@cython.final
cdef class Features:
    cdef Engine _engine
    cdef Field _field
    cdef Frontier _frontier
    cdef Arena _arena
    cdef u64 _round
    cdef int _count, _pool_around
    cdef double _clear, _doubt_around, _doubt
    cdef int next_guess
    cdef double *values
    cdef u64 *_safe_in
    cdef u64 *_watched_in

    cdef void measure(self, int start) noexcept nogil
    cdef inline void _put(self, double value) noexcept nogil
    cdef inline void _put_amount(self, double amount, double half) noexcept nogil
    cdef inline double _risk(self, int spot) noexcept nogil
    cdef void _look_around(self, int spot) noexcept nogil
    cdef bint _measure_safe_cells(self, int start) noexcept nogil
    cdef void _measure_doubt(self) noexcept nogil
    @cython.locals(is_watched=cython.bint, pool=int)
    cdef void _measure_parts(self) noexcept nogil
    cdef void _measure_flips(self) noexcept nogil
    cdef double _pair(self, int spot, int along, int across) noexcept nogil
    cdef double _square(self, int spot) noexcept nogil
    cdef int _pool_size(self) noexcept nogil
    cdef void _measure_pool(self) noexcept nogil
    cdef inline int _is_pooled(self, int spot) noexcept nogil
    cdef int _corner(self, int corner) noexcept nogil
    @cython.locals(is_corner=cython.bint, its_pool=double)
    cdef void _measure_next_guess(self, double stuck) noexcept nogil
