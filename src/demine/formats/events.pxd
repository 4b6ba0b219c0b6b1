cimport cython

cdef int _MOVE, _MAX_TIME_MS, _SCALE, _FAR

cpdef int to_signed(int value, int bits) noexcept

@cython.final
cdef class Recording:
    cdef readonly list buttons
    cdef readonly int last_ms, length
    cdef int _cell_size, _capacity
    cdef object _path
    cdef int* _slots

    @cython.locals(end=int)
    cpdef int add(self, long long time_ms, int kind, long long x, long long y) except -1
    @cython.locals(clock=int, at=int)
    cpdef object take_path(self, int first, int end, int start_ms, int time_ms)
    cdef inline long long _scaled(self, long long pixels) noexcept
    cdef int _grow(self) except -1
