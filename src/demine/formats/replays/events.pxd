cimport cython

cdef int _MOVE, _MAX_TIME_MS, _SCALE, _FAR, _FAR_PIXELS

cpdef int to_signed(int value, int bits) noexcept

@cython.final
cdef class Recording:
    cdef readonly list buttons
    cdef readonly int last_ms
    cdef readonly Py_ssize_t length
    cdef int _cell_size
    cdef Py_ssize_t _capacity
    cdef object _path
    cdef int* _slots

    @cython.locals(end=Py_ssize_t)
    cpdef int add(self, long long time_ms, int kind, long long x, long long y) except -1
    @cython.locals(width=cython.longlong, height=cython.longlong, at=Py_ssize_t, last=Py_ssize_t, gone=double,
                   across=double, down=double)
    cpdef double distance(self, Py_ssize_t first, Py_ssize_t end, long long rows, long long columns)
    @cython.locals(clock=int, at=Py_ssize_t, kept=Py_ssize_t, x=cython.longlong, y=cython.longlong)
    cpdef object take_path(self, Py_ssize_t first, Py_ssize_t end, int start_ms, int time_ms)
    cdef inline long long _near(self, long long pixels) noexcept
    cdef inline long long _scaled(self, long long pixels) noexcept
    cdef int _grow(self) except -1
