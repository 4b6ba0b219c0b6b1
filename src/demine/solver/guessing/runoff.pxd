cimport cython

from demine.core.arguments cimport checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.guessing.coin_flips cimport CoinFlips
from demine.solver.guessing.forecast cimport Forecast

cdef int _SUMS, _TERMS, _MOST_JUDGED
cdef double _SAME_SCORE, _HOPELESS

@cython.final
cdef class Runoff:
    cdef Engine _engine
    cdef Field _field
    cdef CoinFlips _flips
    cdef Forecast _forecast
    cdef Arena _arena
    cdef long long _work_limit
    cdef double _first_chance, _first_score
    cdef double *terms
    cdef double *_weights

    cdef void begin(self, long long work) noexcept nogil
    cdef int winner(self, int* spots, double* scores, int count, double* risks) except -1 nogil
    cdef bint measure(self, int spot, double risk, double score) except -1 nogil
    cdef double _merit(self) noexcept nogil
