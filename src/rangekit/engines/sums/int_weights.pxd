cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from .fenwick cimport Fenwick
from .weights cimport Weights

@cython.final
@cython.no_gc
cdef class IntWeights(Weights):
    cdef Fenwick tree
    cdef i128 total

    @cython.locals(bound=i128, negatives=i64, part=i128)
    cdef int hold(self, i64 *source, i64 size, i64 capacity) except -1
    cdef int add(self, i64 index, i128 amount) except -1
    cdef int put(self, i64 index, i128 amount) except -1
    @cython.locals(part=i64)
    cdef vector_i128 sum(self, i64 start, i64 stop) noexcept
    cdef i64 search(self, i128 mass) except -1
