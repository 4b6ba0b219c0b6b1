cimport cython

from demine.core.arguments cimport checked_cells, checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier
from demine.solver.guessing.features cimport Features
from demine.solver.guessing.network cimport Network

cdef int _FEATURES, _SUMS, _LOST, _GUESSES, _MOVES, _MOST_MOVES, _MOST_GUESSES
cdef double _RARE, _RARE_TO_GUESS, _NEGLIGIBLE

@cython.final
cdef class Forecast:
    cdef Engine _engine
    cdef Field _field
    cdef Frontier _frontier
    cdef Features _features
    cdef Network _network
    cdef Arena _arena
    cdef int _start
    cdef long long _work_limit
    cdef double *sums

    cdef double chance(self, int spot, double risk, long long work_limit) except? -1 nogil
    cdef double _guess(self, int spot, double risk, double chance, int moves,
                       int guesses) except? -1 nogil
    cdef double _open(self, int spot, double chance, int moves, int guesses) except? -1 nogil
    cdef double _worth(self, double chance, int moves, int guesses) except? -1 nogil
