cpdef object checked_index(object value, object size)
cpdef object checked_int(object value, object least, object most, object name)
cpdef bytes checked_cells(object value, object size)
cpdef object checked_kind(object value, object kind)
