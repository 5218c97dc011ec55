cimport cython
from ..core.machine cimport *
from ._container cimport Container, Ranges
from ..core.ints cimport Ints, as_position, as_word

cdef class IntArray(Container):
    cdef i64 _get(self, i64 index) noexcept
    cdef void _set(self, i64 index, i64 value) noexcept
    cdef void _read(self, i64 start, i64 stop, i64 *out) noexcept
    cdef int _add(self, i64 start, i64 stop, i128 amount) except -1
    cdef i64 _extreme(self, i64 start, i64 stop, bint highest) except? -1
    cdef i64 _where(self, i64 start, i64 stop, bint highest) except -1
    cdef i128 _sum(self, i64 start, i64 stop) except? FAILED
    cdef void _swap(self, i64 first, i64 second) noexcept

    @cython.final
    cdef i64 _filled_stop(self, i64 start, stop) except -1
    @cython.final
    cdef _extremes(self, Ranges ranges, bint highest)
