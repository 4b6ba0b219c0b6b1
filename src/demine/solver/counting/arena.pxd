cimport cython

ctypedef unsigned long long u64

@cython.final
cdef class Arena:
    cdef list _blocks

    @cython.locals(view=int[::1])
    cdef int* ints(self, Py_ssize_t size) except NULL
    @cython.locals(view=u64[::1])
    cdef u64* words(self, Py_ssize_t size) except NULL
    @cython.locals(view=double[::1])
    cdef double* floats(self, Py_ssize_t size) except NULL
    cdef object _reserve(self, Py_ssize_t size)
