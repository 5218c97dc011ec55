cimport cython
from libc.math cimport fabs
from ...core.machine cimport *
from ...core.ints cimport Ints
from ...core.sorting cimport sort_places
from ..sums.fenwick cimport Fenwick
from .frame cimport Frame

@cython.final
cdef class Block:
    cdef tuple stores
    cdef i64 *order
    cdef i64 *ranks
    cdef i64 *bits
    cdef i64 levels[16]
    cdef i64 first, last, end, size, height

    @cython.locals(size=i64)
    cdef int sort(self, Frame frame, i64 i) except -1
    @cython.locals(ranks=p_i64, order=p_i64, values=cython.p_double)
    cdef void join_ties(self, Frame frame) noexcept
    cdef inline inlined_void flip(self, i64 rank) noexcept
    @cython.locals(level=i64, word=i64)
    cdef inline inlined_i64 next_member(self, i64 rank) noexcept
    @cython.locals(level=i64, word=i64)
    cdef inline inlined_i64 last_member(self, i64 rank) noexcept

cdef i64 *space(Ints store, i64 count) except NULL
@cython.locals(gap=double)
cdef inlined_double between(double low, double high, double part, int method) noexcept
@cython.locals(place=double, part=double, nearer=bint)
cdef inlined_double place_of(double count, double q, int method) noexcept
cdef inlined_void exchange(double *row, double *out, i64 width, double going, double coming) noexcept
@cython.locals(ready=i64, spare=i64, start=i64, stop=i64, going=double, coming=double, result=double, part=double)
cdef vector_i64 narrow_quantiles(Frame frame, double q, int method, i64 width) except -1
@cython.locals(i=i64, cursor=i64, passed=i64, part=double, wanted=i64, width=i64, result=double)
cpdef bint window_quantiles(Frame frame, double q, int method) except -1
@cython.locals(i=i64, result=double, rank=i64, place=i64)
cpdef bint window_ranks(Frame frame, bint share, bint forward) except -1
@cython.locals(i=i64, distinct=i64)
cpdef bint window_distinct(Frame frame) except -1
