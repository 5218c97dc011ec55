cimport cython
from ...core.machine cimport *
from .cells cimport Cells
from .fold_engine cimport FoldEngine

@cython.final
cdef class TwoStacks(FoldEngine):
    cdef i64 most, room, head, pivot, first, last

    cdef int start(self, i64 most) except -1
    cdef int clear(self) except -1
    cdef get(self, i64 index)
    cdef Cells read(self, i64 start, i64 stop)
    cdef inline int reserve(self, i64 front, i64 back) except -1
    @cython.locals(target=i64)
    cdef int relocate(self, i64 front, i64 back) except -1
    cdef inline int catch_up(self, i64 head, i64 tail) except -1
    cdef inline void keep(self, i64 head, i64 tail) noexcept
    cdef int grow(self, i64 front, i64 back) except -1
    cdef int try_pair(self, i64 left, i64 right) except -1
    @cython.locals(front=i64)
    cdef int push(self, value, bint left) except -1
    @cython.locals(front=i64, slot=i64)
    cdef int push_all(self, Cells batch, bint left) except -1
    @cython.locals(gone=i64)
    cdef int drop(self, i64 count, bint left) except -1
    cdef fold(self)
