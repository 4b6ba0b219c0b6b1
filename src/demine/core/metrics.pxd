cimport cython

from demine.core.arguments cimport checked_cells, checked_kind
from demine.core.board cimport Board

cdef int _HIDDEN

@cython.locals(queue=int[::1], openings=int, islands=int, bbbv=int, solved=int, of_islands=int,
               start=int, head=int, tail=int, whole_area_open=bint, index=int, row=int, column=int,
               near_row=int, near_column=int, near=int)
cdef object _measure(const unsigned char* counts, const unsigned char* shown,
                     unsigned char[::1] seen, int rows, int columns)

@cython.final
cdef class _Greedy:
    cdef int _rows, _columns, _click, _leaves
    cdef bytes _mines, _counts
    cdef Board _board
    cdef unsigned char[::1] _shown, _is_work, _tree
    cdef int[::1] _credited_by, _premiums

    @cython.locals(index=int, size=int)
    cdef void _set_premiums(self) except *
    @cython.locals(clicks=int, next_work=int, index=int)
    cpdef int clear(self) except -1
    cdef inline int _by_columns(self, int rank) noexcept
    @cython.locals(node=int)
    cdef int _best(self) noexcept
    @cython.locals(clicks=int, row=int, column=int, of_safe_cells=int, near_row=int,
                   near_column=int, near=int)
    cdef int _chord(self, int index) except -1
    @cython.locals(cell=int)
    cdef bint _open(self, int index, int credit) except -1
    @cython.locals(row=int, column=int, near_row=int, near_column=int, near=int)
    cdef void _credit_around(self, int index, int credit) noexcept
    @cython.locals(node=int, value=int)
    cdef void _credit(self, int index, int credit) noexcept
