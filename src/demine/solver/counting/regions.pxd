cimport cython

from demine.core.arguments cimport checked_index, checked_int, checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field

@cython.final
cdef class Regions:
    cdef Engine _engine
    cdef Field _field
    cdef Arena _arena
    cdef int *_region_of
    cdef int *_queue
    cdef int _count

    cpdef int region_of(self, object index) except -1
    cpdef bint touches_safe_cell(self, object region) except -1
    cpdef int pooled_cells(self, object region) except -1
    @cython.locals(is_inside=cython.bint)
    cpdef list mine_counts(self, object region, object inside)
    cdef int _checked(self, object region) except -1
    cdef void _flood(self, int start, int region) noexcept
