cimport cython
from ._machine cimport *
from ._fenwick cimport Fenwick
from ._ramp_tree cimport RampTree

@cython.final
@cython.no_gc
cdef class RampSums:
    cdef RampTree tree
    cdef Fenwick slopes, bases, constants

    cdef int hold(self, RampTree tree) except -1
    cdef void add_from(self, i64 start, i128 slope, i128 base) noexcept
    cdef i128 prefix(self, i64 stop) noexcept
