cimport cython

from demine.core.arguments cimport checked_int, checked_kind
from demine.core.randomness cimport RandomStream
from demine.dealer.deduction cimport Deducer

@cython.final
cdef class Repairer:
    cdef Deducer _board
    cdef RandomStream _stream
    cdef int _wanted, _scanned
    cdef readonly int changes

    @cython.locals(more=int, ended=bint)
    cpdef bint advance(self, object steps) except -1
    @cython.locals(cells=int, spot=int, surplus=bint)
    cpdef void restart(self) except *
    @cython.locals(offset=int)
    cdef bint _is_spared(self, int spot) noexcept nogil
    @cython.locals(number=int)
    cdef bint _mend(self, long long until) noexcept nogil
    @cython.locals(remove=bint)
    cdef void _flip_beside(self, int number) noexcept nogil
    @cython.locals(found=int, picked=int, down=int, across=int, near=int)
    cdef int _pick(self, int spot, bint undecided, bint mine) noexcept nogil
    @cython.locals(spot=int, wall=int, _=int)
    cdef bint _breach(self, bint mine) noexcept nogil
