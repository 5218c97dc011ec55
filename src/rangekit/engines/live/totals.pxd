cimport cython
from libc.math cimport fabs, ldexp, sqrt
from ...core.machine cimport *
from ..moving.rounding cimport overflowed, rounded_mean

@cython.locals(limb=i128, rest=i128, dropped=i64, sticky=i64)
cdef inline double to_wide_float(i128 top, i128 middle, i128 bottom) noexcept

@cython.final
@cython.no_gc
cdef class Totals:
    cdef i128 highs, lows, high_squares, mixed, low_squares
    cdef object total, squares, scale
    cdef i64 unit, rises, falls, beyond, outliers, slow_steps

    @cython.locals(exponent=i64)
    cdef int begin(self, double largest) except -1
    @cython.locals(scaled=double, rest=double)
    cdef inline bint change_limbs(self, double real, i64 sign) noexcept
    cdef inline int change(self, value, i64 sign) except -1
    cdef int change_ratio(self, value, i64 sign) except -1
    @cython.locals(up=object, down=object)
    cdef tuple ratios(self)
    cdef whole_sum(self)
    @cython.locals(limbs=i128, high=double, low=double, rounded=double, total=object)
    cdef double mean(self, i64 size, i64 count, i64 floats) except? -1
    @cython.locals(spread=double, shift=i64, result=double, bits=object)
    cdef double variance(self, i64 count, double ddof, bint root, i64 floats) except? -1
