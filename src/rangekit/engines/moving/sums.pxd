cimport cython
from libc.math cimport fabs, ldexp
from ...core.machine cimport *
from .frame cimport Frame, window_counts
from .rounding cimport rounded_mean, with_third_limb

cdef double rounder(i64 exponent) noexcept
@cython.locals(start=i64, stop=i64, rounded=i64, high=double, middle=double, low=double, total=double, lost=double)
@cython.locals(coarse=double, fine=double, carry=double, result=double)
cdef inlined_i64 add_shares(Frame frame, double *totals, i64 grid, i64 bits, bint three, bint mean, bint steady) noexcept
@cython.locals(highs=double, middles=double, lows=double, rest=double, middle=double, coarse=double, fine=double)
cdef inlined_i64 cut_and_add(Frame frame, double *totals, i64 bits, bint three, bint mean) noexcept
cdef vector_i64 limb_sums(Frame frame, i64 bits, bint three, bint mean) except -1
@cython.locals(place=i64, k=i64, carry=i128)
cdef inlined_i64 add_exactly(i64 *digits, double value) noexcept
@cython.locals(start=i64, stop=i64, rounded=i64, top=i64, k=i64, j=i64, half=i64, entering=bint, sign=double, head=i128, result=double)
@cython.locals(sticky=i64, low=double, unscaled=double)
cdef i64 long_sums(Frame frame, bint mean) except -2
@cython.locals(rise=i64, fall=i64, stop=i64, both=bint)
cdef void add_infinities(Frame frame) noexcept
cpdef bint window_sums(Frame frame, bint mean, bint exactly) except -1
