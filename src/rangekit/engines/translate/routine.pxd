from ...core.machine cimport *

cdef class Routine:
    cdef public bint commutes

    cdef bint run(self, i64 *out, i64 at, i64 *first, i64 i, i64 *second, i64 j, i64 length) noexcept
    cdef bint is_current(self) except -1
