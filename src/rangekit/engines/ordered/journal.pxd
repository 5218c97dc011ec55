cimport cython
from ...core.machine cimport *

@cython.final
@cython.no_gc
cdef class Journal:
    cdef list changes
    cdef i64 copies, dropped
    cdef object __weakref__

    cdef int record(self, i64 rank, i64 count, i64 size) except -1
    cdef inline i64 position(self) noexcept
    @cython.locals(rank=i64, count=i64, copies=i64)
    cdef i64 follow(self, i64 boundary, i64 position, bint backward) except -2
