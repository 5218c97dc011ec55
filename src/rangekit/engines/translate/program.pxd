cimport cython
from libc.math cimport copysign, fabs, floor, fmod, isfinite, pow, sqrt
from ...core.machine cimport *
from .routine cimport Routine

cdef i128 beyond() noexcept
@cython.locals(small=i128, large=i128)
cdef i128 product(i128 a, i128 b) noexcept
@cython.locals(result=i128)
cdef i128 power(i128 base, i128 exponent, i128 modulus) noexcept
cdef i128 integer_step(i64 step, i128 a, i128 b, i128 held) noexcept
@cython.locals(rest=double, whole=double)
cdef double divide_floats(double x, double y, bint want_rest) noexcept
@cython.locals(x=double, y=double)
cdef i128 real_step(i64 step, i128 a, i128 b) noexcept

ctypedef fused register_type:
    i64
    i128

@cython.locals(a=register_type, b=register_type, result=i128, place=i64, rest=i64)
cdef inlined_i64 execute(i64 *code, register_type *registers, i64 *out, i64 at, int limit) noexcept

cdef inlined_void load(i64 *registers, i64 at, i64 *words, i64 start, i64 count) noexcept

cdef class Program(Routine):
    cdef i64 *code
    cdef i64 *words
    cdef i128 *wides
    cdef i64 first_width, second_width, credit
    cdef list entries, attributes, functions
    cdef object absent

    @cython.locals(names=dict)
    cdef bint is_current(self) except -1
    cdef bint run(self, i64 *out, i64 at, i64 *first, i64 i, i64 *second, i64 j, i64 length) noexcept
