cimport cython

from demine.core.arguments cimport checked_cells, checked_index, checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.estimate cimport Estimate
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier
from demine.solver.counting.paths cimport Paths
from demine.solver.counting.shares cimport MineShares

ctypedef const unsigned char* p_const_uchar

cdef int _EMPTY, _LOADED, _SOLVED, _SETTLED, _BUSY
cdef long long _WORK_PER_CELL, _COMMON_WORK, _PROBES_PER_CELL
cdef double _LARGEST_BASE, _ALMOST_ONE

cdef double _chance(double mine_weight, double safe_weight) noexcept nogil

@cython.final
cdef class Engine:
    cdef readonly Field field
    cdef Frontier frontier
    cdef Paths paths
    cdef readonly MineShares shares
    cdef Estimate _estimate
    cdef Arena _arena
    cdef double *group_chance
    cdef double pool_chance, _base
    cdef int _unit_mines, _unit_safe
    cdef readonly bint exact
    cdef int size, stage, _fault

    cdef void require(self, int allowed) except *
    @cython.locals(shown=bytes, cells=p_const_uchar, mines=int)
    cpdef bint load(self, object position) except -1
    @cython.locals(fits=cython.bint)
    cpdef bint solve(self) except -1
    @cython.locals(fits=cython.bint)
    cdef bint count_and_weigh(self) except -1 nogil
    cdef bint count(self) except -1 nogil
    cdef double layouts(self, int mines, int safe) noexcept nogil
    cdef bint make_base(self) except -1 nogil
    cdef double likelihood(self) except? -1 nogil
    cdef void weigh(self) noexcept nogil
    cpdef void settle(self) except *
    cdef void decide_proven(self) noexcept nogil
    cpdef list safe_cells(self)
    cpdef object safest(self)
    cdef int safest_spot(self) noexcept nogil
    cdef double chance_at(self, int spot) noexcept nogil
    @cython.locals(chances=double[::1])
    cpdef object chances(self)
    @cython.locals(value=int)
    cpdef bint assume(self, object index, object mine) except -1
    cdef bint is_pooled(self, int spot) noexcept nogil
    cdef void _estimate_pool(self) noexcept nogil
