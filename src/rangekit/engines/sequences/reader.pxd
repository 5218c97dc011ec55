cimport cython
from ...core.machine cimport *
from ..folds.cells cimport Cells
from .pieces cimport Piece, fetch, keep, show_collector
from .registers cimport Registers

cdef bint is_folded(Piece piece, i64 backward) noexcept

cdef class RopeReader(Registers):
    cdef int translate_for(self, Piece piece, change) except -1
    cdef inline int fold_leaf(self, Piece leaf, i64 start, i64 stop, i64 backward, i64 cell) except -1
    cdef inline bint commutes_on(self, Piece leaf) except -1
    @cython.final
    @cython.locals(above=list, child=Piece, commutes=bint)
    cdef int refresh(self, Piece piece, i64 backward) except -1
    cdef inline int apply_own(self, Piece piece, i64 cell, i64 length) except -1
    cdef inline int fetch_fold(self, Piece piece, i64 backward, i64 cell) except -1
    @cython.final
    @cython.locals(first=i64)
    cdef int fold_part(self, Piece piece, i64 start, i64 stop, i64 backward, i64 cell) except -1
    cdef inline bint pass_change(self, Piece piece, i64 cell, bint changed) except -1
    @cython.final
    @cython.locals(part=Piece, changed=bint, begun=bint)
    cdef int fold_end(self, Piece piece, i64 count, i64 backward, i64 side, i64 cell) except -1
    @cython.locals(backward=i64, changed=bint, first=Piece, second=Piece)
    cdef folded(self, Piece piece, i64 start, i64 stop)
    @cython.final
    @cython.locals(middle=i64)
    cdef value_at(self, Piece piece, i64 index)
    @cython.final
    @cython.locals(middle=i64)
    cdef int read(self, Piece piece, i64 start, i64 stop, list found) except -1
