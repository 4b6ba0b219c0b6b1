cimport cython

from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field

cdef int _MOST_MISSING
cdef double _NEGLIGIBLE, _HALF

@cython.final
cdef class CoinFlips:
    cdef Engine _engine
    cdef Field _field
    cdef Arena _arena
    cdef int _missing_count, _certain
    cdef double *_risks
    cdef double *as_member
    cdef double *as_wall
    cdef int *_missing

    cdef int find(self, double* risks, long long work_limit) noexcept nogil
    cdef void _try_pair(self, int spot, int along, int across) noexcept nogil
    cdef void _try_square(self, int spot, int stride) noexcept nogil
    cdef bint _add_wall(self, int spot) noexcept nogil
    @cython.locals(fits=cython.bint)
    cdef void _weigh(self, int mine, int other_mine, int safe, int other_safe) noexcept nogil
