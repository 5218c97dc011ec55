cimport cython
from ...core.machine cimport *

cdef bint on_floats(int kernel) noexcept
cdef double join_floats(int kernel, double left, double right) noexcept
cdef inlined_i64 join(int kernel, i64 left, i64 right) noexcept
cdef bint overflows(int kernel, i64 left, i64 right) noexcept
cdef bint combine_words(int kernel, i64 *words, i64 target, i64 left, i64 right) noexcept
@cython.locals(fold=i64)
cdef inlined_i64 scan_loop(int kernel, i64 *words, i64 target, i64 source, i64 count, i64 step) noexcept
cdef i64 scan_words(int kernel, i64 *words, i64 target, i64 source, i64 count, i64 step) noexcept
cdef inlined_i64 pair_loop(int kernel, i64 *words, i64 target, i64 left, i64 right, i64 count) noexcept
cdef vector_i64 pair_words(int kernel, i64 *words, i64 target, i64 left, i64 right, i64 count) noexcept
@cython.locals(fold=i64)
cdef inlined_i64 span_loop(int kernel, i64 *words, i64 target, i64 first, i64 last, i64 _) noexcept
cdef bint span_words(int kernel, i64 *words, i64 target, i64 first, i64 last) noexcept
@cython.locals(fold=i64)
cdef inlined_i64 climb_loop(int kernel, i64 *words, i64 leaf, i64 apart, i64 source, i64 _) noexcept
cdef bint climb_words(int kernel, i64 *words, i64 leaf, i64 apart, i64 source) noexcept
@cython.locals(done=i64)
cdef inlined_i64 reduce_loop(int kernel, i64 *words, i64 target, i64 source, i64 count, i64 begun) noexcept
cdef i64 reduce_words(int kernel, i64 *words, i64 target, i64 source, i64 count, i64 begun) noexcept
