cimport cython

ctypedef const unsigned char* p_const_uchar

cdef int _HIDDEN, _FLAG, _QUESTION, _EXPLODED

@cython.locals(counts=cython.p_uchar, mines=p_const_uchar, row=int, column=int, start=int,
               before=int, here=int, after=int)
cpdef bytes count_mines(bytes layout, int rows, int columns)

@cython.final
cdef class Board:
    cdef readonly int rows, columns, mines, safe_left, flags, exploded, changes
    cdef readonly bytearray cells
    cdef object _journal, _kept
    cdef bytearray _former
    cdef int[::1] _indices
    cdef unsigned char* _shown
    cdef unsigned char* _priors
    cdef const unsigned char* _layout
    cdef const unsigned char* _counts

    cpdef void lay(self, bytes layout, bytes counts) except *
    cpdef bint is_over(self) noexcept
    cpdef void open(self, int index) except *
    cpdef bint can_chord(self, int index) noexcept
    @cython.locals(row=int, column=int, near_row=int, near_column=int)
    cpdef void chord(self, int index) except *
    @cython.locals(shown=int)
    cpdef void mark(self, int index, bint questions) except *
    @cython.locals(entry=int, index=int, row=int, column=int, near_row=int, near_column=int)
    cpdef void flag_obvious(self, int since) except *
    cpdef void rewind(self, int to) noexcept
    @cython.locals(needed=int)
    cdef void _reserve(self) except *
    @cython.locals(prior=int)
    cdef inline void _put(self, int index, int value) noexcept
    cdef inline void _set(self, int index, int value) noexcept
    cdef inline bint _is_openable(self, int index) noexcept
    cdef void _open(self, int index) noexcept
    @cython.locals(shown=cython.p_uchar, counts=p_const_uchar, indices=int[::1],
                   priors=cython.p_uchar, rows=int, columns=int, end=int, hidden=int, question=int,
                   index=int, row=int, column=int, left=int, right=int, near_row=int, near=int)
    cdef void _flood(self, int entry) noexcept
    @cython.locals(found=int, row=int, column=int, near_row=int, near_column=int)
    cdef int _around(self, int index, int value) noexcept
    @cython.locals(unflagged=int, row=int, column=int, near_row=int, near_column=int)
    cdef void _flag_if_obvious(self, int index) noexcept
    @cython.locals(index=int)
    cdef void _flag_all_if_won(self) noexcept
