cimport cython
from libc.math cimport fabs, ldexp
from ...core.machine cimport *
from .frame cimport Frame

cdef double rounder(i64 exponent) noexcept
@cython.locals(share=double, guess=double, high=double)
cdef inlined_double finish(double total, double lost, double count, bint mean) noexcept
@cython.locals(start=i64, stop=i64, rounded=i64, high=double, low=double, total=double, lost=double)
cdef inlined_i64 add_shares(Frame frame, double *highs, double *lows, bint mean, bint steady) noexcept
@cython.locals(lows=cython.p_double, high_total=double, low_total=double, high=double)
cdef vector_i64 two_limbs(Frame frame, i64 grid, bint mean) except -1
@cython.locals(start=i64, stop=i64, rounded=i64, entering=bint, value=double, limb=double, carry=double, total=double, lost=double)
cdef i64 many_limbs(Frame frame, i64 grid, i64 bits, i64 limbs, bint mean) except -1
@cython.locals(rise=i64, fall=i64, stop=i64, both=bint)
cdef void add_infinities(Frame frame) noexcept
cpdef bint window_sums(Frame frame, bint mean, bint exactly) except -1
cpdef bint window_counts(Frame frame) except -1
