cimport cython
from ...core.machine cimport *
from .frame cimport Frame
from .rounding cimport spans

cdef i64 frame_length(i64 span, i64 left) noexcept

cdef class Windows:
    cdef object kept
    cdef i64 *ends
    cdef readonly i64 size
    cdef i64 segment, low, high

    cdef inline void enter(self, i64 i) noexcept

@cython.final
cdef class CountWindows(Windows):
    cdef i64 start, stop

    @cython.locals(steady=bint, i=i64, count=i64, first=i64, start=i64, stop=i64, low=i64, high=i64, starts=p_i64, stops=p_i64)
    cpdef plan(self, Frame frame, i64 done)

@cython.final
cdef class TimeWindows(Windows):
    cdef object array
    cdef i64 *times
    cdef i64 start, stop
    cdef bint floats, looks_back, looks_ahead, left_closed, right_closed, all_ties
    cdef i128 back, ahead
    cdef double length, length_rest

    @cython.locals(closed=bint)
    cdef inline bint reaches(self, i64 late, i64 early, bint backward) noexcept
    cdef inline bint ties(self, i64 i, i64 j) noexcept
    @cython.locals(passed=i64)
    cdef inline inlined_i64 start_of(self, i64 i, i64 start) noexcept
    cdef inline inlined_i64 stop_of(self, i64 i, i64 stop) noexcept
    @cython.locals(start=i64, stop=i64, first=i64)
    cpdef plan(self, Frame frame, i64 done)

@cython.locals(early=i64, late=i64)
cdef i64 first_turn(times, bint floats, i64 start, i64 stop, bint rising) except -2
@cython.locals(start=i64)
cpdef tuple falling_segments(times, bint floats, ends)
cpdef reverse_times(times, bint floats, i64 start, i64 stop)
