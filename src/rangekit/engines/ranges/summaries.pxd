cimport cython
from ...core.machine cimport *

cdef vector_void find_extremes(i64 *row, i64 start, i64 stop, i64 *low, i64 *high, i64 node) noexcept

@cython.no_gc
cdef class Summaries:
    cdef i64 *low
    cdef i64 *high
    cdef i64 *offset
    cdef i32 *pending
    cdef i64 *size
    cdef i128 *total
    cdef i64 *next_low
    cdef i64 *next_high
    cdef i64 *lows
    cdef i64 *highs
    cdef bint summed, ranked, additive, tagged

    @cython.final
    cdef int allocate(self, i64 count) except -1
    @cython.final
    cdef void fill(self, i64 node, i64 value) noexcept
    @cython.final
    cdef void shift(self, i64 node, i64 amount) noexcept
    @cython.final
    cdef void remap(self, i64 node, i64 low, i64 high, i64 amount) noexcept
    @cython.final
    cdef void hand_down(self, i64 node) noexcept
    @cython.final
    cdef void merge(self, i64 node) noexcept
    cdef inline void merge_ranks(self, i64 node) noexcept
    @cython.final
    @cython.locals(lows=i64, highs=i64)
    cdef void summarise(self, i64 node, i64 *row, i64 start) noexcept
