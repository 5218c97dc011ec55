cimport cython
from ...core.machine cimport *
from ...core.sorting cimport lower_bound
from .hints cimport Hints

@cython.final
cdef class Node:
    cdef i64 size
    cdef int height, room
    cdef list keys, items
    cdef i64 *key_places
    cdef i64 *item_places
    cdef i64 *counts
    cdef i64 stale, base
    cdef i128 *wides
    cdef list integers
    cdef object memo
    cdef i64 *hints

    cdef inline Node child(self, i64 slot)
    cdef inline i64 count(self, i64 slot) noexcept
    @cython.locals(slot=i64)
    cdef inline void prefetch_contents(self) noexcept
    @cython.locals(low=i64, high=i64, ties_end=i64)
    cdef inline i64 search(self, key, Hints hints, bint after) except -1

@cython.final
cdef class Cursor:
    cdef list nodes
    cdef int height
    cdef short slots[MOST_LEVELS]

    cdef inline Node node(self, i64 height)
    cdef inline int begin(self, i64 height) except -1
    @cython.locals(slot=i64)
    cdef Node seek(self, Node node, key, Hints hints, bint after)
    @cython.locals(slot=i64, counts=p_i64)
    cdef Node go(self, Node node, i64 rank)
    @cython.locals(counts=p_i64)
    cdef i64 rank(self) except -1
    @cython.locals(height=i64)
    cdef Node next_leaf(self)
