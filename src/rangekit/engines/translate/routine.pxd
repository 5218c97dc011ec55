from ...core.machine cimport *
from .layout cimport Layout

cdef class Routine:
    cdef Layout first, second
    cdef readonly bint commutes
    cdef bint shared
    cdef object __weakref__

    cdef bint run(self, i64 *out, i64 at, i64 *first, i64 i, i64 *second, i64 j, i64 length) noexcept
    cdef bint learn(self, Layout first, Layout second, i64 first_tag, i64 second_tag) except -1
    cdef bint is_current(self) except -1
    cdef Routine own_for(self, Layout first, Layout second)
