cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from .cells cimport Cells
from .fold_engine cimport FoldEngine
from .words cimport climb_words, span_words

cdef class BottomUpTree(FoldEngine):
    cdef i64 height, fresh, whole, log_cell
    cdef bint lazy
    cdef Ints log, joins, first_joins

    cdef int build(self) except -1
    cdef int allow(self, i64 count) except -1
    cdef int remember(self, i64 node) except -1
    @cython.final
    cdef bint is_whole(self, i64 node, i64 level) noexcept
    cdef int expose(self, i64 leaf) except -1
    cdef int push(self, i64 node, i64 level) except -1
    @cython.final
    cdef i64 settle(self, i64 start, i64 stop) except -1
    @cython.final
    cdef bint spans(self, i64 start, i64 stop) noexcept
    @cython.final
    cdef i64 fold(self, i64 start, i64 stop) except -1
    @cython.final
    @cython.locals(right=i64)
    cdef i64 fold_nodes(self, i64 start, i64 stop) except -1
    cdef i64 fold_lazily(self, i64 start, i64 stop) except -1
    @cython.final
    @cython.locals(left=i64, right=i64)
    cdef int plan_joins(self) except -1
    @cython.final
    cdef i64 plan_join(self, Ints joins, i64 left, i64 right) except -1
    @cython.final
    cdef i64 fold_all(self) except -1
    cdef inline int outdate(self, i64 leaf) except -1
    cdef inline i64 path(self, i64 leaf) noexcept
    cdef inline int set(self, i64 index) except -1
    cdef inline int climb(self, i64 leaf, i64 apart) except -1
    cdef inline int prepare(self, i64 index) except -1
    @cython.final
    cdef int replace(self, i64 index, value) except -1
    @cython.final
    cdef int replace_all(self, Ints indices, Cells values) except -1
    @cython.final
    @cython.locals(rising=bint, node=i64)
    cdef i64 search(self, i64 origin, accepts, bint forward) except -1
