cimport cython
from ...core.machine cimport *
from ..folds.cells cimport Cells
from ..folds.changes cimport Changes
from ..folds.fold_engine cimport FoldEngine
from ..folds.operation cimport Operation
from .pieces cimport UNKNOWN, Piece, Words, branch_of, fetch, show_collector, keep, leaf_of, new_piece, copy_of

cdef class RopeReader(FoldEngine):
    cdef i64 run
    cdef bint busy

    cdef int prepare(self, action, compose, native) except -1
    cdef int end_borrow(self) except -1
    cdef int translate_for(self, Piece piece, change) except -1
    cdef Piece tag_of(self, bint flip, change)
    @cython.final
    cdef Piece tagged(self, Piece piece, Piece tag)
    cdef inline Piece head(self, Piece branch)
    cdef inline Piece tail(self, Piece branch)
    @cython.final
    @cython.locals(run=Words)
    cdef int load_run(self, values, i64 start, i64 stop, i64 at, bint backward) except -1
    cdef inline int apply_change(self, Piece tag, i64 start, i64 stop, i64 length) except -1
    @cython.final
    cdef i64 unpack(self, Piece leaf, i64 start, i64 stop, i64 at) except -1
    @cython.final
    @cython.locals(run=Words)
    cdef Piece pack(self, i64 start, i64 stop)
    @cython.final
    @cython.locals(middle=i64, commutative=bint)
    cdef bint fold_below(self, Piece piece, i64 start, i64 stop, bint backward, i64 cell) except -1
    cdef inline bint fold_leaf(self, i64 count, bint backward, i64 cell) except -1
    @cython.locals(first=i64, commutative=bint)
    cdef inline bint fold(self, Piece piece, i64 start, i64 stop, bint backward, i64 cell) except -1
    @cython.final
    @cython.locals(middle=i64)
    cdef value_at(self, Piece piece, i64 index)
    cdef folded(self, Piece piece, i64 start, i64 stop)
    @cython.final
    @cython.locals(middle=i64)
    cdef int read(self, Piece piece, i64 start, i64 stop, list found) except -1
