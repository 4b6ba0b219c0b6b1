cimport cython

from demine.core.arguments cimport checked_index, checked_int, checked_kind
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.guessing.endgame cimport Endgame

cdef int _MOST_LAYOUTS
cdef long long _WORK

@cython.final
cdef class Search:
    cdef Engine _engine
    cdef Field _field
    cdef Endgame _endgame

    cdef bint _begin(self) except -1 nogil
    cdef dict _search(self, list spots, int wanted)
    cdef int _wins_after(self, int spot, int to_beat) except -1
