cimport cython
from libc.math cimport fabs, ldexp
from ...core.machine cimport *
from .frame cimport Frame

cdef double rounder(i64 exponent) noexcept
@cython.locals(share=double, guess=double, high=double)
cdef inlined_double finish(double total, double lost, double count, bint mean) noexcept
@cython.locals(start=i64, stop=i64, rounded=i64, high=double, low=double, total=double, lost=double)
cdef inlined_i64 add_shares(Frame frame, double *highs, double *lows, bint mean, bint steady) noexcept
@cython.locals(lows=cython.p_double, high_total=double, low_total=double, high=double, low=double)
cdef vector_i64 two_limbs(Frame frame, i64 grid, bint mean) except -1
@cython.locals(place=i64, k=i64, carry=i128)
cdef inlined_i64 add_exactly(i64 *digits, double value) noexcept
@cython.locals(start=i64, stop=i64, rounded=i64, top=i64, k=i64, j=i64, half=i64, entering=bint, sign=double, head=i128, result=double)
cdef i64 long_sums(Frame frame, bint mean) except -1
@cython.locals(rise=i64, fall=i64, stop=i64, both=bint)
cdef void add_infinities(Frame frame) noexcept
cpdef bint window_sums(Frame frame, bint mean, bint exactly) except -1
cpdef bint window_counts(Frame frame) except -1
