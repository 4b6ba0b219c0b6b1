cimport cython

from demine.core.arguments cimport checked_int
from demine.solver.counting.arena cimport Arena

cdef int _HIDDEN

@cython.final
cdef class Field:
    cdef readonly int rows, columns, stride, spots
    cdef readonly int mines, mines_left, undecided_count, number_count, mark, fault
    cdef Arena _arena
    cdef int *undecided
    cdef int *is_mine
    cdef int *is_number
    cdef int *undecided_around
    cdef int *numbers_around
    cdef int *need
    cdef int *numbers
    cdef int *trail
    cdef int *_shown
    cdef int *step
    cdef int *lowest_bit
    cdef int *bit_count

    cdef int spot_of(self, int index) noexcept nogil
    cdef int index_of(self, int spot) noexcept nogil
    cdef int edges_at(self, int spot) noexcept nogil
    cdef bint is_safe_entry(self, int entry) noexcept nogil
    cdef bint load(self, const unsigned char* cells, int mines) noexcept nogil
    cdef bint assume(self, int spot, int mine) noexcept nogil
    cdef bint reveal(self, int spot, int number) noexcept nogil
    cdef void rewind(self, int mark) noexcept nogil
    @cython.locals(kept=int)
    cdef void drop_spent_numbers(self) noexcept nogil
    cdef bint probe(self, long long work) noexcept nogil
    cdef void _read(self, const unsigned char* cells) noexcept nogil
    cdef void _gather(self, int* flags, int* masks) noexcept nogil
    cdef void _decide(self, int spot, int mine) noexcept nogil
    cdef void _toggle(self, int spot, int mines, int undecided) noexcept nogil
    cdef void _show(self, int spot, int is_number, int mines) noexcept nogil
    cdef bint _apply(self, int number) noexcept nogil
    cdef bint _follow(self, int since) noexcept nogil
