cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints

cdef struct ramp_node:
    i64 slope, base
    bint bridged

# An array of one decays to a pointer, so that `node = nodes[i]` aliases as it does in Python.
ctypedef ramp_node ramp_slot[1]

cdef inline ramp_slot *new_ramp_nodes(i64 count) except NULL:
    return <ramp_slot *>allocate(count, sizeof(ramp_slot))

@cython.no_gc
cdef class RampTree:
    cdef Ints values
    cdef i64 *row
    cdef ramp_slot *nodes
    cdef i64 *cover
    cdef i64 size, leaves, height
    cdef i64 slope, base, right_slope, right_base

    cdef int hold(self, Ints values) except -1
    cdef inline void add_within(self, i64 start, i64 stop, i64 slope, i64 base) noexcept
    @cython.final
    cdef void add(self, i64 start, i64 stop, i64 slope, i64 base) noexcept
    @cython.final
    cdef i64 split(self, i64 start, i64 stop) noexcept
