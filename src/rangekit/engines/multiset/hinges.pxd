cimport cython
from ...core.machine cimport *

@cython.locals(place=i32, x=i32, j=i64)
cdef vector_void add_member(i32 *near, i64 *middle, i64 *far, i64 slot, i32 copies) noexcept

@cython.final
@cython.no_gc
cdef class HingeTable:
    cdef i32 *near_block
    cdef i64 *middle_block
    cdef i32 *near
    cdef i64 *middle
    cdef i64 *far
    cdef i128 origin
    cdef i64 slots, total

    cdef int allocate(self, i128 origin, i64 slots) except -1
    cdef void tally(self, i64 *keys, i64 count, i64 offset) noexcept
    cdef void tally_counts(self, i64 *counts, i64 size, i64 first) noexcept
    cdef void build(self, i64 low, i64 high) noexcept
    cdef bint add(self, i64 value, i64 copies) noexcept
    cdef inline inlined_i64 hinge(self, i64 slot) noexcept
    cdef inline inlined_i64 above(self, i64 slot) noexcept
    cdef inline inlined_i64 hinges(self, i64 slot, i64 odd) noexcept
    @cython.locals(bends=i64)
    cdef vector_i128 distances(self, i64 low, i64 high, i64 count, i64 period) noexcept
