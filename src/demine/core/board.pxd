cimport cython

from demine.core.arguments cimport checked_cells, checked_index, checked_int

ctypedef const unsigned char* p_const_uchar

cdef int _HIDDEN, _FLAG, _QUESTION, _EXPLODED, _MAX_SIDE

@cython.locals(height=int, width=int)
cpdef bytes count_mines(object layout, object rows, object columns)
@cython.locals(counts=cython.p_uchar, mines=p_const_uchar, row=int, column=int, start=int,
               before=int, here=int, after=int)
cdef bytes _count_mines(bytes layout, int rows, int columns)

@cython.final
cdef class Board:
    cdef readonly int rows, columns, mines, safe_left, flags, exploded, changes
    cdef readonly bytearray cells
    cdef int _size, _room
    cdef object _journal, _kept, _view
    cdef bytearray _former
    cdef int[::1] _indices
    cdef unsigned char* _shown
    cdef unsigned char* _priors
    cdef const unsigned char* _layout
    cdef const unsigned char* _counts

    @cython.locals(new_layout=bytes, new_counts=bytes)
    cpdef void lay(self, object layout, object counts) except *
    cpdef bint is_over(self) noexcept
    @cython.locals(cell=int)
    cpdef void open(self, object index) except *
    @cython.locals(cell=int)
    cpdef bint can_chord(self, object index) except -1
    @cython.locals(cell=int, row=int, column=int, near_row=int, near_column=int)
    cpdef void chord(self, object index) except *
    @cython.locals(cell=int, shown=int)
    cpdef void mark(self, object index, object questions) except *
    @cython.locals(first=int, entry=int, index=int, row=int, column=int, near_row=int,
                   near_column=int)
    cpdef void flag_obvious(self, object since) except *
    @cython.locals(kept=int)
    cpdef void rewind(self, object to) except *
    cdef void _lengthen_journal(self, object room) except *
    @cython.locals(prior=int)
    cdef inline void _put(self, int index, int value) noexcept
    cdef inline void _set(self, int index, int value) except *
    cdef inline bint _is_openable(self, int index) noexcept
    cdef void _open(self, int index) except *
    @cython.locals(shown=cython.p_uchar, counts=p_const_uchar, indices=int[::1],
                   priors=cython.p_uchar, rows=int, columns=int, end=int, hidden=int, question=int,
                   room=int, index=int, row=int, column=int, left=int, right=int, near_row=int,
                   near=int)
    cdef void _flood(self, int entry) except *
    @cython.locals(found=int, row=int, column=int, near_row=int, near_column=int)
    cdef int _around(self, int index, int value) noexcept
    @cython.locals(unflagged=int, row=int, column=int, near_row=int, near_column=int)
    cdef void _flag_if_obvious(self, int index) except *
    @cython.locals(index=int)
    cdef void _flag_all_if_won(self) except *
