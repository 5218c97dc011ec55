cimport cython
from libc.math cimport copysign, fabs, floor, fmod, isfinite, sqrt
from ...core.machine cimport *
from ...core.addresses cimport item_at, kind_at, length_at, word_at

cdef extern from "machine.h":
    double pow "rk_pow"(double base, double exponent)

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

cdef i128 table_step(i64 step, i64 address, i128 index) noexcept
cdef inlined_i64 reduced(i64 number, i64 modulus, i64 reciprocal) noexcept
cdef i128 dot_modulo(i128 a, i128 b, i128 c, i128 d, i128 modulus) noexcept

ctypedef fused register_type:
    i64
    i128

@cython.locals(a=register_type, b=register_type, c=register_type, d=register_type, result=i128)
cdef inlined_i64 execute(i64 *code, i64 place, register_type *registers, i64 *out, i64 at, int limit) noexcept
