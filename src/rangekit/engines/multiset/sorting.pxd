from ...core.machine cimport *
from ...core.ints cimport Ints

cdef int sort_keys(Ints keys, i64 lowest_key) except -1
