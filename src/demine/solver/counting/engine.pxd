cimport cython

from demine.core.randomness cimport RandomStream
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.estimate cimport Estimate
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier
from demine.solver.counting.paths cimport Paths
from demine.solver.counting.total cimport Total

ctypedef const unsigned char* p_const_uchar

cdef long long _WORK_PER_CELL, _COMMON_WORK, _PROBES_PER_CELL
cdef double _LARGEST_BASE, _ALMOST_ONE

cdef double _chance(double mine_weight, double safe_weight) noexcept nogil

@cython.final
cdef class Engine:
    cdef readonly Field field
    cdef readonly Frontier frontier
    cdef Paths paths
    cdef readonly Total total
    cdef Estimate _estimate
    cdef Arena _arena
    cdef double *group_chance
    cdef int *_drawn
    cdef double pool_chance, _base
    cdef int _unit_mines, _unit_safe
    cdef readonly bint exact
    cdef readonly int fault

    @cython.locals(shown=bytes, cells=p_const_uchar, mines=int)
    cpdef bint load(self, object position) except -1
    @cython.locals(fits=cython.bint)
    cpdef bint solve(self) noexcept
    cdef bint count(self) noexcept nogil
    cdef double layouts(self, int mines, int safe) noexcept nogil
    cdef bint make_base(self) noexcept nogil
    cdef double likelihood(self) noexcept nogil
    cdef void weigh(self) noexcept nogil
    cpdef void settle(self) noexcept nogil
    cpdef list safe_cells(self)
    cpdef int safest(self) noexcept nogil
    cdef double chance_at(self, int spot) noexcept nogil
    @cython.locals(chances=double[::1])
    cpdef object chances(self)
    cpdef bint assume(self, int index, bint mine) except -1
    @cython.locals(index=int)
    cpdef void pin(self, bytes layout, int centre, int reach) except *
    @cython.locals(layout=cython.p_uchar, size=int)
    cpdef bytes draw(self, RandomStream chance)
    cdef bint _is_pooled(self, int spot) noexcept nogil
    cdef void _estimate_pool(self) noexcept nogil
