cimport cython
from ...core.machine cimport *
from ..folds.cells cimport Cells
from ..translate.layout cimport Layout

@cython.final
cdef class Words:
    cdef Layout layout
    cdef i64 *data
    cdef i64 capacity

@cython.final
@cython.freelist(512)
cdef class Piece:
    cdef i64 size, owner
    cdef int height
    cdef char flags, plain
    cdef object change, fold, back
    cdef Piece left, right
    cdef object values
    cdef i64 words[6]

cdef bint is_plain(value, bint inner) except -1
@cython.locals(piece=Piece)
cdef Piece new_piece(i64 size, i64 height, bint plain)
cdef int show_collector(Piece piece) except -1
@cython.locals(plain=bint, run=Words)
cdef Piece leaf_of(values, i64 size)
@cython.locals(height=i64)
cdef Piece branch_of(Piece left, Piece right)
cdef Piece copy_of(Piece piece)
cdef int forget_folds(Piece piece) except -1
cdef inline int amend_folds(Piece piece, gain) except -1
@cython.locals(layout=Layout)
cdef int fetch(Cells cells, i64 cell, kept, Piece piece, i64 at) except -1
cdef bint is_inline(Cells cells) noexcept
cdef keep(Cells cells, i64 cell, Piece piece, i64 at)
