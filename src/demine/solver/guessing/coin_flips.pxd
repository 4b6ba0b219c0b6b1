cimport cython

from demine.core.arguments cimport checked_kind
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
    cdef int _missing_count
    cdef double *_risks
    cdef double *as_member
    cdef double *as_wall
    cdef int *_missing

    cdef int find(self, double* risks, long long work_limit) except -1 nogil
    cdef bint _try_pair(self, int spot, int along, int across) except -1 nogil
    cdef bint _try_square(self, int spot, int stride) except -1 nogil
    cdef bint _add_wall(self, int spot) noexcept nogil
    @cython.locals(fits=cython.bint)
    cdef bint _weigh(self, int mine, int other_mine, int safe, int other_safe) except -1 nogil
