cimport cython

@cython.locals(queue=int[::1], openings=int, islands=int, bbbv=int, solved=int, of_islands=int,
               start=int, head=int, tail=int, whole_area_open=bint, index=int, row=int, column=int,
               near_row=int, near_column=int, near=int)
cdef object _measure(const unsigned char* counts, const unsigned char* shown,
                     unsigned char[::1] seen, int rows, int columns, int hidden)
