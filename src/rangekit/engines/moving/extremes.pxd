cimport cython
from ...core.machine cimport *
from .frame cimport Frame

cdef inlined_i64 pivot_of(Frame frame, i64 i) noexcept
cdef inlined_i64 holding(Frame frame, i64 i, i64 pivot) noexcept
cdef inlined_double further(double best, double value, bint highest) noexcept
@cython.locals(i=i64, best=double, before=double, after=double, both=i64, pivot=i64, end=i64)
cdef inlined_i64 extremes(Frame frame, double *folds, bint highest) noexcept
cdef inlined_double furthest(double a, double b, double c, double d, bint highest) noexcept
@cython.locals(run=i64, second=i64, third=i64, least=double, worst=double, best=double)
cdef inlined_i64 by_quadrupling(Frame frame, double *folds, bint highest) noexcept
cdef vector_void both_extremes(Frame frame, double *folds, bint highest) noexcept
cpdef bint window_extremes(Frame frame, bint highest) except -1
@cython.locals(i=i64, pivot=i64, place=i64, end=i64, best=double, sign=double, found=double)
cpdef bint window_places(Frame frame, bint highest) except -1
