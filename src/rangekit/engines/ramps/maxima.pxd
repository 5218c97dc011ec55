cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from .bridges cimport BridgeTree
from .kinetic cimport KineticTree

@cython.final
@cython.no_gc
cdef class Maxima:
    cdef KineticTree kinetic
    cdef BridgeTree hull
    cdef i64 allowance, income, lease

    cdef int hold(self, Ints values) except -1
    cdef Ints copied(self)
    cdef int need_hull(self) except -1
    cdef inline void add(self, i64 start, i64 stop, i64 slope, i64 base) noexcept
    cdef inline bint uses_hull(self) except -1
    cdef inline i64 top(self, i64 start, i64 stop) except? -1
    cdef i64 leader(self, i64 start, i64 stop) except -1
    cdef i128 peak(self, i64 start, i64 stop, i128 tilt) except? FAILED
