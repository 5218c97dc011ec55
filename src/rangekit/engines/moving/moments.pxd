cimport cython
from libc.math cimport fabs, sqrt
from ...core.machine cimport *
from ...core.ints cimport Ints
from .extremes cimport holding, pivot_of
from .frame cimport Frame

@cython.final
cdef class Variable:
    cdef Frame frame
    cdef Ints room
    cdef double *values
    cdef double *deviations
    cdef double scale, shift

    @cython.locals(values=cython.p_double, low_bits=cython.p_double, out=cython.p_double, scale=double, shift=double, centre=double, gap=double)
    cdef inline inlined_void deviate(self, i64 start, i64 stop, i64 pivot) noexcept
    @cython.locals(exponent=i64, plain=bint, total=double, squares=double)
    cdef void recentre(self, i64 start, i64 stop, i64 pivot, double count) noexcept

@cython.locals(a=double, b=double, c=double, d=double, e=double, a0=double, b0=double, c0=double, d0=double, e0=double, slot=i64)
cdef inlined_void fold_powers(double *x, double *y, double *folds, i64 j, i64 count, i64 step, i64 width) noexcept
@cython.locals(in_range=i64)
cdef inlined_i64 is_inaccurate(double count, double squares, double spread, double least_share) noexcept
@cython.locals(defined=bint, second=double)
cdef inlined_double shape_statistic(int kind, double n, double a, double b, double c, double d) noexcept

@cython.final
cdef class Moments:
    cdef Frame frame
    cdef Variable x, y
    cdef Ints room, pending_room
    cdef double *folds
    cdef double *sums
    cdef i64 *pending
    cdef int kind
    cdef double ddof

    @cython.locals(x=cython.p_double, y=cython.p_double, folds=cython.p_double, sums=cython.p_double)
    @cython.locals(starts=p_i64, stops=p_i64, row=i64, left=i64, right=i64)
    cdef inline inlined_void fold_block(self, i64 i, i64 end, i64 pivot, i64 width) noexcept
    @cython.locals(sums=cython.p_double, counts=cython.p_double, out=cython.p_double, pending=p_i64)
    @cython.locals(row=i64, at=i64, inaccurate=i64, remaining=i64, least=double, ddof=double, result=double)
    @cython.locals(unscale=double, unscale_more=double, n=double, a=double, b=double, c=double, d=double)
    cdef inline inlined_i64 finish(self, i64 i, i64 end, int kind) noexcept
    cdef vector_i64 write_block(self, i64 i, i64 end, i64 pivot) noexcept
    @cython.locals(i=i64, tries=i64, pivot=i64, end=i64)
    cpdef bint run(self) except -1
