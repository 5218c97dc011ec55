cpdef bint is_numpy(value, str kind) except -1
cpdef python_number(value)
cpdef bint is_array(values) except -1
cpdef bint is_missing(value) except -1
cpdef bint is_masked(values) except -1
