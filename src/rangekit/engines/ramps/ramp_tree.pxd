cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints

cdef struct ramp_node:
    i64 slope, base
    i64 low, span, leader, value
    i64 state, unused  # 64 bytes: one cache line

# An array of one decays to a pointer, so that `node = nodes[i]` aliases as it does in Python.
ctypedef ramp_node ramp_slot[1]

cdef inline ramp_slot *new_ramp_nodes(i64 count) except NULL:
    return <ramp_slot *>allocate(count, sizeof(ramp_slot))

cdef inline ramp_slot *aligned_nodes(ramp_slot *nodes) noexcept:
    return <ramp_slot *>aligned_words(<i64 *>nodes)

@cython.no_gc
cdef class RampTree:
    cdef Ints values
    cdef i64 *row
    cdef ramp_slot *block
    cdef ramp_slot *nodes
    cdef i64 *cover
    cdef i64 size, leaves, height
    cdef i64 slope, base, right_slope, right_base
    cdef bint falls

    cdef int hold(self, Ints values) except -1
    @cython.final
    @cython.locals(index=i64)
    cdef void prefetch_for(self, i64 first, i64 last) noexcept
    @cython.final
    cdef void trace(self, i64 node) noexcept
    @cython.final
    cdef i64 get(self, i64 index) noexcept
    @cython.final
    cdef void read(self, i64 start, i64 stop, i64 *out) noexcept
    @cython.final
    cdef i128 leaf_prefix(self, i64 stop) noexcept
    @cython.locals(first=i64)
    cdef inline inlined_void add_within(self, i64 start, i64 stop, i64 slope, i64 base) noexcept
    @cython.final
    cdef vector_void add(self, i64 start, i64 stop, i64 slope, i64 base) noexcept
    @cython.final
    cdef vector_i64 split(self, i64 start, i64 stop) noexcept
