cimport cython

from demine.formats.events cimport Recording

ctypedef const unsigned char* p_const_uchar

@cython.locals(raw=p_const_uchar, size=int)
cdef int _end_of_events(bytes data, int at) except -1

@cython.locals(recording=Recording, raw=p_const_uchar, kinds=bytes, number=int, kind=int,
               time_ms=int)
cdef Recording _read_events(bytes data, int at, int end, bytes fine_times)
