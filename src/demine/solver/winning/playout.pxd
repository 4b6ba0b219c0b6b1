cimport cython

from demine.core.arguments cimport checked_cells, checked_index, checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.guessing.guesser cimport Guesser

cdef double _FAINT
cdef int _WORK_PER_COUNT, _WORK_PER_GUESS, _OVER, _MISFIT

@cython.final
cdef class Playout:
    cdef readonly long long work
    cdef Engine _engine
    cdef Field _field
    cdef Guesser _guesser
    cdef Arena _arena
    cdef int _trail_read
    cdef double _result
    cdef bint _stops_at_guesses
    cdef unsigned char *_mined

    @cython.locals(mines=bytes, spot=int)
    cpdef double play(self, object position, object layout, object first,
                      object stream, object log=*) except -1
    cdef void _lay(self, const unsigned char* layout) noexcept
    @cython.locals(opened=bytearray)
    cdef bytes _opened(self)
    @cython.locals(is_weighed=cython.bint)
    cdef int _play_from(self, int spot) except -2 nogil
    cdef bint _open_all_that_is_safe(self) except -1 nogil
    @cython.locals(number=int)
    cdef bint _open_decided(self) noexcept nogil
    cdef bint _has_safe_cell(self) noexcept nogil
    cdef void _take_work(self, long long more) noexcept nogil
