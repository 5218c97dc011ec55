cimport cython
from .machine cimport *

@cython.final
@cython.no_gc
cdef class Ints:
    cdef i64 *data
    cdef i64 size, capacity
    cdef dict beyond

    cdef int reserve(self, i64 count) except -1
    cdef int resize(self, i64 size) except -1
    cdef inline int push(self, i64 value) except -1
    cdef inline int push_wide(self, i128 value) except -1
    cdef i128 at(self, i64 i) except? FAILED

cdef int refuse_overflow() except -1
