cimport cython
from libc.math cimport fabs
from ...core.machine cimport *

cdef double infinite_part(number) except? -1
cpdef double overflowed(bint positive, i64 floats, i64 beyond) except? -1
cpdef interpolated(low, high, part)
cpdef bint is_rounded(number) except -1
cdef bint equals_a_float(number) except -1
@cython.locals(tipped=bint, rounded=double)
cdef inlined_double with_third_limb(double total, double lost, double low) noexcept
@cython.locals(guess=double, high=double, rest=double, correction=double, mean=double, excess=double)
cdef inlined_double rounded_mean(double total, double lost, double low, double count, bint fine) noexcept
@cython.locals(gap=double)
cdef inlined_double between(double low, double high, double part, int method) noexcept
@cython.locals(place=double, part=double, nearer=bint)
cdef inlined_double place_of(double count, double q, int method) noexcept
cdef exact_quantile(low, high, double part, int method)
@cython.locals(gap=double, part=double, lost=double)
cdef inline bint spans(double late, double early, double length, double rest, bint closed) noexcept
