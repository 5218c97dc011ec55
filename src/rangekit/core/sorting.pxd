cimport cython
from .machine cimport *
from .ints cimport Ints

@cython.locals(key=i64, j=i64)
cdef int sort_places(i64 *keys, i64 *places, i64 count, i64 *room, bint floats) except -1
@cython.locals(low=i64, high=i64, scale=double, bucket=i64, total=i64, fullest=i64, shift=i64)
cdef vector_i64 distribute(i64 *pairs, i64 count, i64 *room, bint floats) except -1
@cython.locals(used=i64, start=i64, i=i64)
cdef int distribute_full(i64 *pairs, i64 count, i64 *room, i64 *ends, i64 buckets) except -1
cdef i64 lower_bound(i64 *keys, i64 at, i64 stop, i64 key) noexcept
