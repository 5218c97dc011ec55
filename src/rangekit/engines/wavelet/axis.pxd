cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ...core.sorting cimport lower_bound, sort_places

@cython.final
@cython.no_gc
cdef class Axis:
    cdef Ints order, ranks, sorted, firsts
    cdef i64 size, shift
    cdef bint floats

    cdef int hold(self, Ints values, bint floats) except -1
    cdef inline i64 bucket_of(self, i64 value) noexcept
    cdef int find_buckets(self) except -1
    cdef value(self, i64 rank)
    cdef i64 below_doubled(self, i128 doubled) noexcept
    @cython.locals(low=i64)
    cdef i64 below_real(self, bound, bint after) except -1
