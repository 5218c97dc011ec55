cimport cython
from ...core.machine cimport *
from .counted_tree cimport CountedTree
from .cursor cimport Cursor, Node

cdef class SummaryTree(CountedTree):
    cdef Cursor mark

    cdef int move_summaries(self, Node target, i64 at, Node source, i64 start, i64 count) except -1
    cdef int accumulate(self, Node node, i64 start, i64 stop) except -1
    cdef int summarise(self, Node parent, i64 slot) except -1
    @cython.final
    cdef int refresh(self, Node node) except -1
    @cython.final
    cdef int set_mark(self) except -1
    @cython.final
    cdef int accumulate_before(self, i64 top) except -1
    @cython.final
    @cython.locals(stop=i64)
    cdef int accumulate_range(self) except -1
