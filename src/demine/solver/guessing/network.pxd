cimport cython

from demine.solver.counting.arena cimport Arena

cdef int _INPUTS, _HIDDEN, _SIZE

@cython.final
cdef class Network:
    cdef Arena _arena
    cdef double *_weights
    cdef double *_sums

    @cython.locals(loss=double, root=double, unit=int, width=int)
    cdef double chance(self, double* inputs) noexcept nogil
