cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ...core.sorting cimport sort_places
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
