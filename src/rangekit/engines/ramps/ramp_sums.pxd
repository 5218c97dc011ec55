cimport cython
from ...core.machine cimport *
from ..sums.fenwick cimport Fenwick
from .ramp_tree cimport RampTree

@cython.final
@cython.no_gc
cdef class RampSums:
    cdef RampTree tree
    cdef Fenwick slopes, bases, constants

    cdef int hold(self, RampTree tree) except -1
    cdef void add_from(self, i64 start, i128 slope, i128 base) noexcept
    cdef i128 prefix(self, i64 stop) noexcept
