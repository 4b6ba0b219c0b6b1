cimport cython

from demine.core.arguments cimport checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.field cimport Field

cdef int _ROUNDS
cdef double _DOUBT

cdef double _scaled(double chance, double odds_factor) noexcept nogil

@cython.final
cdef class Estimate:
    cdef Field _field
    cdef Arena _arena
    cdef double *chances

    @cython.locals(_=int)
    cdef void refine(self) noexcept nogil
    cdef double _sum(self) noexcept nogil
    cdef void _fit(self, int number) noexcept nogil
