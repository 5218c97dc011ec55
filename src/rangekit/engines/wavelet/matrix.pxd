cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ..sums.fenwick cimport Fenwick

@cython.final
@cython.no_gc
cdef class Matrix:
    cdef Ints bits, zeros, weights
    cdef list sums
    cdef i64 size, levels, stride
    cdef bint changing

    @cython.locals(ones=i64, i=i64)
    cdef int hold(self, Ints ranks, Ints weights) except -1
    cdef Matrix copy(self)
    cdef inline inlined_i64 ones(self, i64 level, i64 place) noexcept
    cdef inline inlined_i64 step(self, i64 level, i64 place, i64 one) noexcept
    cdef vector_i64 passed_to(self, i64 level, i64 place) noexcept
    @cython.locals(rank=i64)
    cdef vector_i64 kth(self, i64 start, i64 stop, i64 k) noexcept
    @cython.locals(first=i64, last=i64, count=i64)
    cdef vector_i64 between(self, i64 start, i64 stop, i64 low, i64 high) noexcept
    cdef vector_i128 weight_below(self, i64 start, i64 stop, i64 rank) except? FAILED
    @cython.locals(tree=Fenwick)
    cdef i128 weight(self, i64 level, i64 start, i64 stop) except? FAILED
    @cython.locals(total=i128, bound=i128)
    cdef int weigh(self, bint changing) except -1
    @cython.locals(tree=Fenwick)
    cdef int add(self, i64 place, i128 amount) except -1
