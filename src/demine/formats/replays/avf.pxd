cimport cython

from demine.formats.replays.events cimport Recording

ctypedef const unsigned char* p_const_uchar

@cython.locals(raw=p_const_uchar, size=Py_ssize_t)
cdef Py_ssize_t _end_of_events(bytes data, Py_ssize_t at) except -1

@cython.locals(recording=Recording, raw=p_const_uchar, kinds=bytes, number=Py_ssize_t,
               kind=int, time_ms=int)
cdef Recording _read_events(bytes data, Py_ssize_t at, Py_ssize_t end, bytes fine_times)
