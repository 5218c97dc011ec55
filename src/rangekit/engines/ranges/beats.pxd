cimport cython
from ...core.machine cimport *
from ...core.cover cimport nodes_between
from ...core.ints cimport Ints
from .summaries cimport Summaries, find_extremes

cdef i64 better(i64 best, i64 rival, bint highest, i64 mask) noexcept

@cython.final
@cython.no_gc
cdef class BeatsTree(Summaries):
    cdef Ints values
    cdef i64 *row
    cdef i64 *cover
    cdef i64 leaves, height, head, tail, left, right, covering

    cdef int hold(self, Ints values) except -1
    cdef void track(self, bint summed, bint ranked) noexcept
    cdef void pull(self, i64 node) noexcept
    cdef inline void push(self, i64 node) noexcept
    cdef void push_leaf(self, i64 node) noexcept
    cdef inline void expose(self, i64 first, i64 last) noexcept
    cdef void push_paths(self, i64 first, i64 last) noexcept
    @cython.locals(only_extremes=bint)
    cdef void put(self, i64 index, i64 value) noexcept
    cdef i64 open(self, i64 start, i64 stop) noexcept
    cdef i64 split(self, i64 start, i64 stop) noexcept
    cdef void close(self, i64 start, i64 stop) noexcept
    cdef void read(self, i64 start, i64 stop, i64 *out) noexcept
    cdef void add(self, i64 start, i64 stop, i64 amount) noexcept
    cdef bint overflows(self, i64 start, i64 stop, i128 amount) noexcept
    cdef i64 add_all(self, i64 *starts, i64 *stops, Ints amounts) except -2
    cdef void clamp_row(self, i64 start, i64 stop, i64 low, i64 high) noexcept
    cdef void clamp_node(self, i64 node, i64 low, i64 high) noexcept
    cdef void clamp(self, i64 start, i64 stop, i64 low, i64 high) noexcept
    cdef inline i64 lifted(self, i64 node, i64 value) noexcept
    @cython.locals(first=i64, last=i64)
    cdef i64 extreme(self, i64 start, i64 stop, bint highest) noexcept
    cdef i128 sum(self, i64 start, i64 stop) noexcept
    cdef inline i64 misses(self, i64 node, i64 goal, i64 flip) noexcept
    @cython.locals(flip=i64, node=i64, at=i64, index=i64, step=i64)
    cdef i64 find(self, i64 start, i64 stop, i64 value, bint above, bint backward) noexcept
