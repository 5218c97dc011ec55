cimport cython
from ...core.machine cimport *
from ..folds.cells cimport Cells
from ..folds.changes cimport Changes
from ..folds.fold_engine cimport FoldEngine
from ..folds.operation cimport Operation
from .pieces cimport Piece, Words, branch_of, copy_of, fetch, keep, leaf_of, new_piece

cdef class Registers(FoldEngine):
    cdef i64 run, used
    cdef bint busy, folds

    cdef int prepare(self, bint folds, action, compose, native) except -1
    cdef int end_borrow(self) except -1
    cdef Piece tag_for(self, change)
    @cython.final
    cdef Piece tagged(self, Piece piece, Piece tag)
    cdef inline Piece head(self, Piece branch)
    cdef inline Piece tail(self, Piece branch)
    @cython.final
    @cython.locals(run=Words)
    cdef int load_run(self, values, i64 start, i64 stop, i64 at, bint backward) except -1
    cdef inline int apply_change(self, Piece tag, i64 start, i64 stop) except -1
    @cython.final
    @cython.locals(flipped=bint)
    cdef i64 unpack(self, Piece leaf, i64 start, i64 stop, i64 at) except -1
    @cython.final
    @cython.locals(run=Words)
    cdef Piece pack(self, i64 start, i64 stop)
