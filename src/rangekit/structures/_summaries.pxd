cimport cython
from ._machine cimport *

cdef struct summary:
    i64 low, high, offset, pending, size
    i128 total
    i64 next_low, next_high, lows, highs

# An array of one decays to a pointer, so that `node = nodes[i]` aliases as it does in Python.
ctypedef summary summary_slot[1]

cdef inline summary_slot *new_summaries(i64 count) except NULL:
    return <summary_slot *>allocate(count, sizeof(summary_slot))

cdef void fill(summary *node, i64 value, bint summed, bint ranked) noexcept
cdef void shift(summary *node, i64 amount, bint summed, bint ranked) noexcept
cdef void remap(summary *node, i64 low, i64 high, i64 amount, bint summed) noexcept
cdef void merge(summary *node, summary *left, summary *right, bint summed, bint ranked) noexcept
@cython.locals(lows=i64, highs=i64)
cdef vector_void summarise(summary *node, i64 *row, i64 start, bint summed, bint ranked) noexcept
