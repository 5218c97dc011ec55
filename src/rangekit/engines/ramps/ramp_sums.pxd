cimport cython
from ...core.machine cimport *
from .kinetic cimport KineticTree

@cython.final
@cython.no_gc
cdef class RampSums:
    cdef KineticTree tree
    cdef i128 *nodes
    cdef i64 size

    cdef int hold(self, KineticTree tree) except -1
    cdef void add_from(self, i64 start, i128 slope, i128 base) noexcept
    cdef i128 prefix(self, i64 stop) noexcept
