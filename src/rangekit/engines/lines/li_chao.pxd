cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints

@cython.final
@cython.no_gc
cdef class LiChao:
    cdef Ints lines, nodes
    cdef i64 sign, reach
    cdef i128 best

    cdef int begin(self, i64 sign) except -1
    @cython.locals(bits=i64, reach=i64, line=i64)
    cdef int widen(self, i64 x) except -1
    cdef i64 new_node(self) except -1
    cdef inline i64 child(self, i64 node, i64 side) except -1
    cdef inline i128 height(self, i64 line, i64 x) noexcept
    cdef int add(self, i64 slope, i64 intercept, i64 first, i64 last) except -1
    @cython.locals(first=i64, last=i64, wins_first=bint, wins_last=bint)
    cdef int insert(self, i64 node, i64 low, i64 high, i64 line) except -1
    @cython.locals(offset=i64, node=i64, found=bint, best=i128)
    cdef bint lowest(self, i64 x) except -1
