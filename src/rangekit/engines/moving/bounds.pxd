cimport cython
from ...core.machine cimport *
from .frame cimport Frame

cdef i64 frame_length(i64 span, i64 left) noexcept

@cython.final
cdef class CountWindows:
    cdef readonly i64 size, start, stop

    @cython.locals(steady=bint)
    cpdef plan(self, Frame frame, i64 done)

@cython.final
cdef class TimeWindows:
    cdef object array
    cdef i64 *times
    cdef readonly i64 size
    cdef i64 start, stop
    cdef bint floats, centred, left_closed, right_closed
    cdef i128 back, ahead
    cdef double real_back, real_ahead

    cpdef i64 first_fall(self) except -2
    @cython.locals(limit=double, gap=double, part=double, lost=double)
    cdef inline bint reaches(self, i64 late, i64 early, bint backward) noexcept
    @cython.locals(start=i64, stop=i64, first=i64, passed=i64)
    cpdef plan(self, Frame frame, i64 done)
