cimport cython
from ...core.machine cimport *
from .layout cimport Layout

cdef object RESTORED

cdef class Routine:
    cdef public bint commutes

    cdef bint run(self, i64 *out, i64 at, i64 *first, i64 i, i64 *second, i64 j, i64 length) noexcept
    cdef bint is_current(self) except -1

@cython.final
cdef class Operation:
    cdef readonly object given, function, twin, native
    cdef readonly str name
    cdef Routine routine
    cdef bint built_in
    cdef readonly bint strict

    cdef int kernel(self, Layout layout) except -1
