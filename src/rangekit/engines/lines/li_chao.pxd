cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints

cdef i64 halfway(i64 low, i64 high) noexcept

@cython.final
@cython.no_gc
cdef class LiChao:
    cdef Ints lines, nodes
    cdef i64 reach
    cdef bint maximize
    cdef i128 best

    cdef int begin(self, bint maximize) except -1
    @cython.locals(bits=i64, reach=i64, line=i64)
    cdef int widen(self, i64 x) except -1
    cdef i64 new_node(self) except -1
    cdef inline i64 child(self, i64 node, i64 side) except -1
    @cython.locals(ours=i128, theirs=i128)
    cdef inline bint beats(self, i64 slope, i64 intercept, i64 node, i64 x) noexcept
    cdef int add(self, i64 slope, i64 intercept, i64 first, i64 last) except -1
    @cython.locals(first=i64, last=i64)
    cdef int cover(self, i64 node, i64 low, i64 high, i64 line) except -1
    @cython.locals(right=bint)
    cdef int insert(self, i64 node, i64 low, i64 high, i64 slope, i64 intercept) except -1
    @cython.locals(offset=i64, node=i64, found=bint, best=i128, value=i128)
    cdef bint lowest(self, i64 x) except -1
