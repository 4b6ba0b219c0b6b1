cimport cython

from demine.formats.replays.events cimport Recording

ctypedef const unsigned char* p_const_uchar

@cython.locals(recording=Recording, raw=p_const_uchar, sources=p_const_uchar,
               stored=cython.longlong, plain=cython.longlong, at=Py_ssize_t, down=int, byte=int,
               bit=int, x=int, y=int, time_ms=int)
cdef Recording _unshuffle(bytes samples, int sample_size, bytes order)

@cython.locals(recording=Recording, raw=p_const_uchar, at=Py_ssize_t, last_ms=int, down=int, x=int,
               y=int, time_ms=int, buttons=int)
cdef tuple _read_old_samples(bytes samples, int end_ms)

@cython.locals(bit=int)
cdef int _add_sample(Recording recording, int time_ms, int x, int y, int before, int now) except -1
