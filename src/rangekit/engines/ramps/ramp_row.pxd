cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from .maxima cimport Maxima
from .ramp_sums cimport RampSums

@cython.final
@cython.no_gc
cdef class RampRow:
    cdef Maxima highs, lows
    cdef RampSums sums
    cdef i64 ceiling, floor

    cdef int hold(self, Ints row) except -1
    cdef int need_lows(self) except -1
    cdef inline void apply(self, i64 start, i64 stop, i128 first, i128 step) noexcept
    cdef void set(self, i64 index, i64 value) noexcept
    cdef void swap(self, i64 first, i64 second) noexcept
    cdef bint add_ramp(self, i64 start, i64 stop, i128 first, i128 step) except -1
    cdef i64 extreme(self, i64 start, i64 stop, bint highest) except? -1
    cdef i64 where(self, i64 start, i64 stop, bint highest) except -1
    cdef i128 sum(self, i64 start, i64 stop) except? FAILED
