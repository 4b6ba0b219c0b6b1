cimport cython

from demine.formats.events cimport Recording, to_signed

ctypedef const unsigned char* p_const_uchar

@cython.locals(raw=p_const_uchar, size=int, code=int, time_ms=int)
cdef int _read_old_events(bytes data, int at, Recording recording) except -1

@cython.locals(raw=p_const_uchar, size=int, code=int, end=int, time_ms=cython.longlong,
               x=cython.longlong, y=cython.longlong)
cdef int _read_events(bytes data, int at, Recording recording) except -1

cdef int _end_of_event(bytes data, int at, int code) except -1
