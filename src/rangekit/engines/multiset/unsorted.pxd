cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints

@cython.final
@cython.no_gc
cdef class UnsortedKeys:
    cdef Ints listed, counts
    cdef i64 first, counted

    cdef int condense(self, i64 first, i64 spread) except -1
    cdef int spread_out(self) except -1
