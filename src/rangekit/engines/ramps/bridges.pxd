cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from .ramp_tree cimport RampTree

@cython.final
@cython.no_gc
cdef class BridgeTree(RampTree):
    cdef i64 *ends
    cdef i64 *end_values
    cdef i64 point, point_value

    cdef inline i64 end_value(self, i64 child, i64 slope, i64 base) noexcept
    cdef inline i128 turn(self, i64 node, i64 slope, i64 base) noexcept
    cdef inline i128 scan(self, i64 start, i64 stop, i64 slope, i64 base, i128 tilt, i64 origin) noexcept
    cdef inline i128 summit(self, i64 node, i64 slope, i64 base, i128 tilt, i64 origin) noexcept
    @cython.final
    cdef void bridge(self, i64 node, i64 slope, i64 base) noexcept
    cdef inline i128 find_turn(self, i64 node, i64 slope, i64 base) noexcept
    cdef inline i128 leaf_turn(self, i64 left, i64 slope, i64 base, i64 right, i64 right_slope, i64 right_base) noexcept
    @cython.final
    cdef i128 peak(self, i64 start, i64 stop, i128 tilt) noexcept
