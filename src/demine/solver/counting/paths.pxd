cimport cython

from demine.core.arguments cimport checked_kind
from demine.core.randomness cimport RandomStream
from demine.solver.counting.arena cimport Arena, u64
from demine.solver.counting.frontier cimport Frontier

cdef int _NODES, _NODES_PER_CELL, _EDGES_PER_NODE, _TERMS_PER_NODE, _TABLE_BITS, _LONG_PART
cdef int _MOST_STEPS, _SLOT_MASK, _STATE_BITS, _GROUP_SIZES
cdef double _LARGEST, _SMALLEST_FORWARD, _SMALLEST_BACKWARD

@cython.final
cdef class Paths:
    cdef Frontier frontier
    cdef Arena arena
    cdef int _capacity, _nodes, _edges, _terms, fault
    cdef int _node_room, _edge_room, _term_room, _table_bits
    cdef u64 _epoch
    cdef long long work
    cdef double scale
    cdef int *last_node
    cdef u64 *_state
    cdef int *fewest
    cdef int *most
    cdef int *terms_at
    cdef int *_level
    cdef double *forward
    cdef double *backward
    cdef int *_source
    cdef int *_target
    cdef int *_mines
    cdef int *_first_edge
    cdef int *_end_edge
    cdef double *mine_weight
    cdef double *safe_weight
    cdef u64 *_table
    cdef double *_down
    cdef double *_choices

    cdef void clear(self) noexcept nogil
    @cython.locals(_=int, within=cython.bint)
    cdef bint count(self, int part, long long limit) except -1 nogil
    cdef void weigh(self, int part) noexcept nogil
    cdef void draw(self, int part, int mines, RandomStream stream, int* drawn) noexcept nogil
    cdef double _ways(self, int edge, int size) noexcept nogil
    cdef bint _is_long(self, int part) noexcept nogil
    @cython.locals(nodes=int, edges=int, most_edges=int, room=int)
    cdef bint _make_room(self, int more) except -1 nogil
    cdef void _drop_from(self, int nodes, int edges, int terms) noexcept nogil
    @cython.locals(state=u64, after=u64, need=int, fewest=int, most=int, place=int)
    cdef bint _add_layer(self, int group, int layer) except -1 nogil
    @cython.locals(golden=u64, mask=u64, place=u64, node=int)
    cdef int _node_for(self, u64 state, int layer, int bits) noexcept nogil
    cdef bint _add_terms(self, int layer) except -1 nogil
    cdef void _carry_forward(self, int group) noexcept nogil
    cdef bint _scale_down(self, int layer) noexcept nogil
