cpdef int checked_index(object value, int size) except -1
cpdef int checked_int(object value, int least, int most, str name) except? -1
cpdef bytes checked_cells(object value, int size)
cpdef object checked_kind(object value, object kind)
