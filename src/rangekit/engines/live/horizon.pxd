cimport cython
from ...core.machine cimport *
from ..moving.rounding cimport spans
from .ring cimport Ring

@cython.final
@cython.no_gc
cdef class Horizon:
    cdef object reach, fine_reach
    cdef double length, rest
    cdef bint closed

    @cython.locals(reached=bint, position=i64)
    cdef inline i64 first_reached(self, Ring times, now, i64 stop) except -1
