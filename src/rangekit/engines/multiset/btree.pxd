cimport cython
from ...core.machine cimport *
from .btree_nodes cimport describe, free_nodes, key_node, new_node, split_child, tidy_child
from ...core.ints cimport Ints

@cython.final
@cython.no_gc
cdef class KeyTree:
    cdef key_node *root
    cdef i64 height, size
    cdef i128 offset
    cdef bint summed
    cdef key_node *path[16]
    cdef i64 slots[16]

    cdef int load(self, i64 *keys, i64 count) except -1
    cdef int fill(self, key_node *node, i64 height, i64 *keys, i64 start, i64 stop) except -1
    cdef void add_sums(self, key_node *node, i64 height) noexcept
    cdef void need_sums(self) noexcept
    @cython.locals(size=i64, slot=i64)
    cdef key_node *descend(self, i64 value) noexcept
    cdef int make_room(self) except -1
    cdef int insert(self, i64 value) except -1
    cdef bint remove(self, i64 value) noexcept
    cdef void shorten(self) noexcept
    cdef i64 rank(self, i64 value) noexcept
    cdef i64 select(self, i64 index) noexcept
    cdef i128 prefix(self, i64 count) noexcept
    cdef void read(self, key_node *node, i64 height, i64 start, i64 stop, i64 offset, Ints out) noexcept
    cdef i128 distances(self, key_node *node, i64 height, i64 low, i128 period) noexcept
