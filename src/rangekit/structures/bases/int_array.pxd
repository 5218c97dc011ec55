cimport cython
from ...core.machine cimport *
from ...core.batches cimport export, gather_positions
from ...core.ints cimport Ints
from ...core.values cimport as_exact, as_word
from .dense cimport Dense, Ranges

cdef str FLOAT_RANGES

cdef class IntArray(Dense):
    cdef i64 _get_(self, i64 index) noexcept
    cdef void _set_(self, i64 index, i64 value) noexcept
    cdef void _read_(self, i64 start, i64 stop, i64 *out) noexcept
    cdef int _add_(self, i64 start, i64 stop, i128 amount) except -1
    cdef i64 _extreme_(self, i64 start, i64 stop, bint highest) except? -1
    cdef i64 _where_(self, i64 start, i64 stop, bint highest) except -1
    cdef i128 _sum_(self, i64 start, i64 stop) except? FAILED
    cdef void _swap_(self, i64 first, i64 second) noexcept

    @cython.final
    cdef i64 _filled_stop_(self, i64 start, i64 stop) except -1
    @cython.final
    cdef _extremes_(self, Ranges ranges, bint highest)
    cdef _export_(self, i64 start, i64 stop, bint as_array)
