cimport cython

ctypedef unsigned long long u64

@cython.final
cdef class RandomStream:
    cdef u64 _state

    @cython.locals(mask=u64, step=u64, first=u64, second=u64, mixed=u64)
    cpdef u64 bits(self) noexcept nogil
    cpdef int below(self, unsigned int limit) noexcept nogil
    cpdef double fraction(self) noexcept nogil

@cython.locals(laid=cython.p_uchar, free=int[::1], size=int, index=int, drawn=int, pick=int)
cpdef bytes scatter(int cells, int mines, RandomStream chance, object spared=*)
