cimport cython
from ...core.machine cimport *
from .cells cimport Cells
from .changes cimport Changes
from .bottom_up_tree cimport BottomUpTree

@cython.final
cdef class LazyTree(BottomUpTree):
    cdef Cells tags
    cdef i32 *pending
    cdef i64 logged_tags

    cdef int accept(self, unchanged) except -1
    cdef inline i64 stacked(self, i64 scratch, i64 change, i64 node) except -1
    @cython.locals(lowest=i64)
    cdef inline int expose_end(self, i64 edge) except -1
    cdef int change(self, i64 node, i64 level) except -1
    cdef int update(self, i64 start, i64 stop, change) except -1
    cdef inline int recompute(self, i64 edge, i64 limit) except -1
