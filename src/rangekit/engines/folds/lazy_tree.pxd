cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from .cells cimport Cells
from .changes cimport Changes
from .bottom_up_tree cimport BottomUpTree

@cython.final
cdef class LazyTree(BottomUpTree):
    cdef Cells tags
    cdef Ints tagged
    cdef i32 *pending
    cdef i64 tag_log, logged_tags

    cdef int accept(self, unchanged) except -1
    cdef inline i64 tag_after(self, i64 scratch, i64 change, i64 node) except -1
    cdef inline inlined_void prefetch_tags(self, i64 start, i64 stop) noexcept
    cdef int change(self, i64 node, i64 level) except -1
    cdef int update(self, i64 start, i64 stop, change) except -1
