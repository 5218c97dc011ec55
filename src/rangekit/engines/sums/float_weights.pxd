cimport cython
from libc.math cimport isfinite
from ...core.machine cimport *
from ...core.cover cimport nodes_between
from ...core.ints cimport Ints
from .weights cimport Weights

@cython.final
@cython.no_gc
cdef class FloatWeights(Weights):
    cdef double *tree
    cdef i64 cover[128]
    cdef double passed[128]
    cdef i64 single[1]

    @cython.locals(leaves=i64, negatives=i64)
    cdef int hold(self, i64 *source, i64 at, i64 size, i64 capacity) except -1
    cdef int set(self, i64 index, double weight) except -1
    @cython.locals(total=double)
    cdef double sum(self, i64 start, i64 stop) noexcept
    cdef i64 search(self, double mass) except -1
    @cython.locals(nodes=p_i64, passed=cython.p_double, right=i64, start=i64)
    cdef void descend(self, i64 *masses, i64 count) noexcept
