cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ...core.lanes cimport (
    add_heights, add_tags, first_zero, greatest_height, lanes_outside, least_room, safe_tilt
)

@cython.final
@cython.no_gc
cdef class KineticTree:
    cdef Ints values
    cdef i64 *row
    cdef i64 *block
    cdef i64 *nodes
    cdef i64 starts[16]
    cdef i64 size, height, slope, base, repairs
    cdef bint falls

    @cython.locals(words=i64, c=i64)
    cdef int hold(self, Ints values) except -1
    cdef inline inlined_i64 slot(self, i64 level, i64 item) noexcept
    cdef inline inlined_void prefetch_around(self, i64 index) noexcept
    @cython.locals(slope=i64, base=i64)
    cdef void trace(self, i64 index) noexcept
    cdef i64 get(self, i64 index) noexcept
    cdef void read(self, i64 start, i64 stop, i64 *out) noexcept
    cdef i128 leaf_prefix(self, i64 stop) noexcept
    cdef inline inlined_void expire(self, i64 edge) noexcept
    cdef void add_to(self, i64 index, i64 amount) noexcept
    cdef inline inlined_void tag(self, i64 level, i64 first, i64 start, i64 stop, i64 slope, i64 base) noexcept
    @cython.locals(level=i64)
    cdef vector_void add(self, i64 start, i64 stop, i64 slope, i64 base) noexcept
    cdef inline inlined_i64 renew(self, i64 level, i64 first, i64 start, i64 stop, i64 slope, i64 base) noexcept
    @cython.locals(values=p_i64, at=i64, places=i64, origin=i64, down=i64, node=i64)
    cdef vector_void repair(self, i64 level, i64 item, i64 slope, i64 base) noexcept
    @cython.locals(values=p_i64, at=i64, places=i64, origin=i64)
    cdef inline inlined_i64 search_items(
        self, i64 level, i64 first, i64 start, i64 stop, i64 slope, i64 base, i64 peak, bint locating
    ) noexcept
    @cython.locals(best=i64, one_parent=bint, slope=i64, base=i64, right_slope=i64, right_base=i64, level=i64, end=i64)
    cdef inline inlined_i64 search(self, i64 start, i64 stop, i64 peak, bint locating) noexcept
    cdef vector_i64 top(self, i64 start, i64 stop) noexcept
    cdef vector_i64 leader(self, i64 start, i64 stop) noexcept
