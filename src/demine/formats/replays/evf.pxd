cimport cython

from demine.formats.replays.events cimport Recording, to_signed

ctypedef const unsigned char* p_const_uchar

@cython.locals(raw=p_const_uchar, size=Py_ssize_t, code=int, time_ms=int)
cdef Py_ssize_t _read_old_events(bytes data, Py_ssize_t at, Recording recording) except -1

@cython.locals(raw=p_const_uchar, size=Py_ssize_t, code=int, end=Py_ssize_t,
               time_ms=cython.longlong, x=cython.longlong, y=cython.longlong)
cdef Py_ssize_t _read_events(bytes data, Py_ssize_t at, Recording recording) except -1

cdef Py_ssize_t _end_of_event(bytes data, Py_ssize_t at, int code) except -1
