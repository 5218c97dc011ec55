cimport cython
from .machine cimport *
from .clock cimport zone_of

cdef as_key(key, i64 position)
cdef int check_first(key, i64 position, i64 depth) except -1
cpdef by_instant(key)
