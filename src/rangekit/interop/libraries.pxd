from .arrays cimport is_array, is_masked

cpdef readable(values)
cpdef bint wants_array(values) except -1
cpdef int require_same_labels(tuple columns) except -1
cpdef list listed(values)
