cimport cython

from demine.core.arguments cimport checked_kind
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier

cdef double _MOST_GAINED, _RARE, _NEGLIGIBLE, _WHOLE
cdef int _MOST_FOLLOWED

@cython.final
cdef class LookAhead:
    cdef Engine _engine
    cdef Field _field
    cdef Frontier _frontier
    cdef int _start
    cdef long long _work_limit
    cdef double _being_stuck, _per_risk, _second_choice, _per_doubt, _doubt_before
    cdef bint was_dead

    cdef void begin(self, long long work_limit) noexcept nogil
    cdef double score(self, int spot, double risk, double to_beat) except? -1 nogil
    cdef double _open(self, int spot, double chance, int followed,
                      double to_beat) except? -1 nogil
    cdef double _worth(self, double chance, int followed) except? -1 nogil
    cdef double _doubt(self) noexcept nogil
    cdef double _next_risk(self) noexcept nogil
