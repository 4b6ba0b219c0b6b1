cimport cython

from demine.core.arguments cimport checked_index, checked_int
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field

cdef int _HIDDEN, _EXPLODED, _MAX_SIDE, _EMPTY, _LOADED, _BUSY, _WEIGHED, _READY

@cython.final
cdef class Tracker:
    cdef readonly Engine engine
    cdef Field _field
    cdef Arena _arena
    cdef int *_opened_at
    cdef unsigned char *_is_watched
    cdef int *_watched
    cdef int _watched_count, _trail_read, _pool_spot

    cpdef bint load(self, object position) except -1
    @cython.locals(shown=int, fits=cython.bint)
    cpdef bint show(self, object index, object value) except -1
    cpdef bint proves_safe(self, object index) except -1
    cpdef bint solve(self) except -1
    cpdef double chance(self, object index) except? -2
    @cython.locals(most=int)
    cpdef list safe_cells(self, object index, object reach)
    @cython.locals(best=int)
    cpdef object safest(self)
    cdef int _spot(self, object index, int stages_allowed) except -1
    cdef int _spot_in_the_pool(self) noexcept
    cdef inline void _watch(self, int spot) noexcept
    @cython.locals(matters=cython.bint)
    cdef void _tidy(self) noexcept
    @cython.locals(spot=int)
    cdef void _rewind(self, int mark) noexcept
