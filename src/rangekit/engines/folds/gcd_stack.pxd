cimport cython
from ...core.machine cimport *

@cython.final
@cython.no_gc
cdef class GcdStack:
    cdef i64 size, top
    cdef i64 depths[66]
    cdef i64 gcds[66]

    cdef inline void push(self, i64 value) noexcept
    cdef void extend(self, i64 *values, i64 count) noexcept
    cdef void drop(self, i64 count) noexcept
