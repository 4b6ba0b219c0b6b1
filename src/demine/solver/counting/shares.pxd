cimport cython

from demine.core.arguments cimport checked_int
from demine.core.randomness cimport RandomStream
from demine.solver.counting.arena cimport Arena

cdef int _SHORT
cdef double _FLOOR, _RARE, _NEGLIGIBLE, _MARGIN

@cython.final
cdef class MineShares:
    cdef Arena arena
    cdef readonly int pool, fewest, most
    cdef int _mines, _root, _pool_mines, _leaves, _leaf_terms, _term_room
    cdef double pool_mine_weight, pool_safe_weight, _sum, _tilt
    cdef bint exact, _trimmed
    cdef int *_fewest
    cdef int *_most
    cdef int *_at
    cdef double *_peak
    cdef double *_counts
    cdef double *_inside
    cdef double *_outside
    cdef int *drawn

    cdef void clear(self) noexcept nogil
    cdef void add(self, int fewest, int most, double* counts, int at) noexcept nogil
    cdef void add_empty(self) noexcept nogil
    @cython.locals(terms=int, width=int)
    cdef bint combine(self, int pool, int mines) except -1 nogil
    cdef double layouts(self, int mines, int safe) noexcept nogil
    cdef int unit_mines(self) noexcept nogil
    cdef void spread(self) noexcept nogil
    @cython.locals(too_many=cython.bint, too_few=cython.bint)
    cdef double share(self, int part, int mines) noexcept nogil
    cdef int draw(self, RandomStream stream) noexcept nogil
    cdef int _add_leaf(self, int fewest, int most) noexcept nogil
    @cython.locals(_=int)
    cdef double _balance(self) noexcept nogil
    cdef void _tilt_leaf(self, int leaf, double tilt) noexcept nogil
    cdef void _put_leaf_term(self, int leaf, int term, double power) noexcept nogil
    cdef bint _multiply(self, double tilt) noexcept nogil
    cdef int _multiply_pair(self, int node, int start) noexcept nogil
    cdef void _weigh_pool(self) noexcept nogil
    cdef void _pass_down(self, int parent, int node, int other) noexcept nogil
