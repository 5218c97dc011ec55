cimport cython
from .machine cimport *
from .clock cimport zone_of

@cython.locals(_=i64)
cdef as_key(key, i64 position)
cpdef by_instant(key)
