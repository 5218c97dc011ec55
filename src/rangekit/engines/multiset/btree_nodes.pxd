cimport cython
from ...core.machine cimport *

cdef struct key_node:
    i64 size
    i64 *keys
    i64 *counts
    i128 *sums
    key_node **children

# A node and its arrays are one block. A leaf has keys only.
cdef inline key_node *new_node(i64 width, bint branch) except NULL:
    cdef key_node *node = <key_node *>allocate(1, sizeof(key_node) + width * (40 if branch else 8))
    node.keys = <i64 *>(node + 1)
    if branch:
        node.counts = node.keys + width
        node.sums = <i128 *>(node.counts + width)
        node.children = <key_node **>(node.sums + width)
    return node

cdef void free_nodes(key_node *node, i64 height) noexcept
cdef void move_entries(key_node *target, i64 at, key_node *source, i64 start, i64 count, i64 height) noexcept
cdef void describe(key_node *parent, i64 slot, i64 height, i128 offset, bint summed) noexcept
cdef int split_child(key_node *parent, i64 slot, i64 height, i128 offset, bint summed) except -1
cdef void tidy_child(key_node *parent, i64 slot, i64 height) noexcept
