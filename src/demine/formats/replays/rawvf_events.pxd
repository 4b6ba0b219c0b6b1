cimport cython

from demine.formats.replays.events cimport Recording

ctypedef const unsigned char* p_const_uchar

cdef dict _KINDS
cdef long long _TOO_LARGE

@cython.final
cdef class _Scanner:
    cdef bytes _data
    cdef const unsigned char* _raw
    cdef Py_ssize_t size, at
    cdef bint well_formed

    cdef object line_number(self)
    cdef bint next_line(self) noexcept
    @cython.locals(found=bint)
    cdef bint accept(self, int letter) noexcept
    cdef void skip_past(self, int letter) noexcept
    cdef long long number(self) noexcept
    @cython.locals(negative=bint, tenths_of_ms=cython.longlong, worth=int, time_ms=cython.longlong)
    cdef long long time_ms(self) noexcept
    @cython.locals(raw=p_const_uchar, at=Py_ssize_t, kind=int)
    cdef int kind(self) except -1
    cdef inline void _skip_spaces(self) noexcept
    cdef inline bint _at_digit(self) noexcept
    @cython.locals(value=cython.longlong)
    cdef long long _digits(self) noexcept

@cython.locals(scanner=_Scanner, time_ms=cython.longlong, kind=int, x=cython.longlong,
               y=cython.longlong)
cpdef read_events(bytes data, Py_ssize_t start, Recording recording)
