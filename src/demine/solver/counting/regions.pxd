cimport cython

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

    cpdef int region_of(self, int index) noexcept
    cpdef bint touches_safe_cell(self, int region) noexcept
    cpdef int pooled_cells(self, int region) noexcept
    cpdef list mine_counts(self, int region, bint inside)
    cdef void _flood(self, int start, int region) noexcept
