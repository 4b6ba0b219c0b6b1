cimport cython

from demine.formats.replays.events cimport Recording, to_signed

ctypedef const unsigned char* p_const_uchar

@cython.locals(raw=p_const_uchar, time_ms=cython.longlong, x=int, y=int, is_first=bint, code=int)
cdef _read_events(bytes data, Py_ssize_t at, Py_ssize_t end, int left, int top,
                  Recording recording)
