cimport cython

from demine.core.arguments cimport checked_index, checked_int, checked_kind

ctypedef unsigned long long u64

@cython.final
cdef class RandomStream:
    cdef u64 _state

    @cython.locals(mask=u64, step=u64, first=u64, second=u64, mixed=u64)
    cpdef u64 bits(self) noexcept nogil
    cpdef int below(self, object limit) except -1
    cdef int unchecked_below(self, unsigned int limit) noexcept nogil
    cpdef double fraction(self) noexcept nogil

@cython.locals(laid=cython.p_uchar, free=int[::1], size=int, room=int, wanted=int, index=int,
               drawn=int, pick=int, source=RandomStream)
cpdef bytes scatter(object cells, object mines, object stream, object spared=*)
