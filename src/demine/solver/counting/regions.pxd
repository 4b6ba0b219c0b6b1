cimport cython

from demine.core.arguments cimport checked_index, checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field

@cython.final
cdef class Regions:
    cdef Engine _engine
    cdef Field _field
    cdef Arena _arena
    cdef int *_met
    cdef int *_queue
    cdef int _search
    cdef readonly int pooled

    cpdef bint find_closed(self, object index) except -1
    @cython.locals(is_inside=cython.bint)
    cpdef list mine_counts(self, object inside)
    cdef bint _on_board(self, int spot) noexcept
