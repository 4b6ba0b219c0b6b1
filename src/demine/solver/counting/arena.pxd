cimport cython

ctypedef unsigned long long u64

@cython.final
cdef class Arena:
    cdef Py_ssize_t grown
    cdef bint _zeroed
    cdef int _count
    cdef void *_blocks[32]
    cdef Py_ssize_t _lengths[32]

    cdef unsigned char* octets(self, Py_ssize_t size) except NULL
    cdef int* ints(self, Py_ssize_t size) except NULL
    cdef u64* words(self, Py_ssize_t size) except NULL
    cdef double* floats(self, Py_ssize_t size) except NULL
    cdef unsigned char* more_octets(self, unsigned char* old, Py_ssize_t size) except NULL nogil
    cdef int* more_ints(self, int* old, Py_ssize_t size) except NULL nogil
    cdef u64* more_words(self, u64* old, Py_ssize_t size) except NULL nogil
    cdef double* more_floats(self, double* old, Py_ssize_t size) except NULL nogil
    @cython.locals(block=cython.p_void)
    cdef void* _allocate(self, Py_ssize_t length) except NULL
    @cython.locals(block=cython.p_void, entry=int)
    cdef void* _reallocate(self, void* old, Py_ssize_t length) except NULL nogil
