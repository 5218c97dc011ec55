cimport cython
from ...core.machine cimport *
from ...core.engine cimport Engine
from ...core.sorting cimport count_below
from .hints cimport Hints

@cython.final
cdef class Node:
    cdef i64 size, stale, base
    cdef list keys, items, bigs
    cdef object memo
    cdef i128 *wides
    cdef i64 *counts
    cdef i64 hints[64]

cdef i64 size_of(Node node) noexcept

cdef class CountedTree(Engine):
    cdef Node root
    cdef Hints hints
    cdef list path, left
    cdef i64 slots[32]
    cdef i64 left_slots[32]
    cdef i64 width, fan, height
    cdef bint paired, marked, hinted

    cdef int furnish(self, Node node, i64 height) except -1
    cdef int vacate(self, Node node, i64 start, i64 stop) except -1
    cdef int retire(self, Node node) except -1
    cdef int carry(self, Node target, i64 at, Node source, i64 start, i64 count, i64 height) except -1
    cdef int absorb(self, Node node, i64 height, i64 start, i64 stop) except -1
    cdef int summarise(self, Node parent, i64 slot, i64 height) except -1
    cdef list entries(self, Node leaf, i64 start, i64 stop, bint items)

    @cython.final
    cdef int start(self, i64 width, i64 fan, bint paired, bint marked) except -1
    @cython.final
    cdef Node new_node(self, list keys, list items, i64 height)
    @cython.final
    @cython.locals(child=Node, count=i64)
    cdef int describe(self, Node parent, i64 slot, i64 height) except -1
    @cython.final
    @cython.locals(node=Node, nodes=list, height=i64, parts=i64, start=i64, stop=i64)
    cdef int load(self, list keys, list items) except -1
    @cython.final
    cdef int rehint(self, Node node, i64 height) except -1
    cdef inline i64 most(self, i64 height) noexcept
    cdef inline void expect(self, Node node, i64 height) noexcept
    @cython.final
    @cython.locals(node=Node, low=i64, high=i64, tie=i64)
    cdef Node seek(self, key, bint after)
    @cython.final
    cdef bint finds(self, key) except -1
    @cython.final
    @cython.locals(node=Node, slot=i64, counts=p_i64)
    cdef Node go(self, i64 rank)
    @cython.final
    @cython.locals(node=Node)
    cdef i64 rank(self) except -1
    @cython.final
    cdef i64 bisect(self, key, bint after) except -1
    @cython.final
    cdef object at(self, i64 rank, bint item)
    @cython.final
    @cython.locals(leaf=Node, count=i64, found=list)
    cdef list read(self, i64 start, i64 stop, bint items)
    @cython.final
    @cython.locals(node=Node, height=i64)
    cdef Node next_leaf(self)
    @cython.final
    @cython.locals(node=Node)
    cdef int mark(self) except -1
    @cython.final
    cdef int shift(self, Node target, i64 at, Node source, i64 start, i64 count, i64 height) except -1
    @cython.final
    @cython.locals(node=Node, parent=Node, height=i64)
    cdef int split(self) except -1
    @cython.final
    @cython.locals(leaf=Node)
    cdef Node insert(self, key, item)
    @cython.final
    @cython.locals(node=Node, child=Node)
    cdef int recount(self, i64 change, bint last) except -1
    @cython.final
    cdef int cut(self, Node node, i64 slot, i64 height) except -1
    @cython.final
    @cython.locals(leaf=Node)
    cdef int remove(self) except -1
    @cython.final
    @cython.locals(child=Node)
    cdef int tidy(self, Node parent, i64 slot, i64 height) except -1
    @cython.final
    @cython.locals(left=Node, right=Node)
    cdef int merge(self, Node parent, i64 slot, i64 height) except -1
    @cython.final
    cdef int drop(self, Node node) except -1
    @cython.final
    cdef int remove_range(self, i64 start, i64 stop) except -1
    @cython.final
    cdef int save(self) except -1
    @cython.final
    cdef int refresh(self, Node node, i64 height) except -1
    @cython.final
    cdef int cover_before(self, i64 top) except -1
    @cython.final
    @cython.locals(node=Node, stop=i64)
    cdef int cover(self) except -1
