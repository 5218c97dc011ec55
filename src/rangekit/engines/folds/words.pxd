cimport cython
from ...core.machine cimport *

cdef double join_floats(int mode, double left, double right) noexcept
cdef inlined_i64 join(int mode, i64 left, i64 right) noexcept
cdef bint overflows(int mode, i64 left, i64 right) noexcept
cdef bint combine_words(int mode, i64 *words, i64 target, i64 left, i64 right) noexcept
@cython.locals(fold=i64)
cdef inlined_i64 scan_kernel(int mode, i64 *words, i64 target, i64 source, i64 count, i64 step) noexcept
cdef i64 scan_words(int mode, i64 *words, i64 target, i64 source, i64 count, i64 step) noexcept
cdef inlined_i64 pair_kernel(int mode, i64 *words, i64 target, i64 left, i64 right, i64 count) noexcept
cdef vector_i64 pair_words(int mode, i64 *words, i64 target, i64 left, i64 right, i64 count) noexcept
@cython.locals(fold=i64)
cdef inlined_i64 span_kernel(int mode, i64 *words, i64 target, i64 first, i64 last, i64 _) noexcept
cdef bint span_words(int mode, i64 *words, i64 target, i64 first, i64 last) noexcept
@cython.locals(fold=i64)
cdef bint climb_words(int mode, i64 *words, i64 leaf, i64 apart, i64 source) noexcept
