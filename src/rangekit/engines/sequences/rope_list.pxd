cimport cython
from ...core.machine cimport *
from ...core.engine cimport Engine
from .pieces cimport Piece, Words, amend_folds, branch_of, copy_of, forget_folds, show_collector
from .reader cimport is_folded
from .rope cimport Rope

cdef i64 checked_length(i64 length) except? -1

@cython.final
cdef class RopeList(Engine):
    cdef Rope shared, rope
    cdef Piece root
    cdef i64 owner, leaf_start, gain
    cdef bint safe, has_gain

    cdef RopeList start(self, Rope shared, Piece root)
    cdef Piece share(self)
    cdef bint is_safe(self, kept) except -1
    cdef bint splice_in_place(self, i64 start, i64 stop, Piece new) except -1
    @cython.locals(growth=i64, values=list)
    cdef bint edit_list(self, Piece leaf, i64 index, i64 removed, Piece new) except -1
    @cython.locals(done=bint, known=bint)
    cdef bint edit_numbers(self, Piece piece, i64 index, i64 removed, i64 added) except -1
    @cython.locals(run=Words, old=i64, new=i64)
    cdef inline bint edit_leaf(self, Piece leaf, i64 index, i64 removed, i64 added) except -1
    @cython.locals(run=Words)
    cdef bint is_numbers(self, Piece leaf) except -1
    cdef inline Piece owned(self, Piece piece)
    @cython.locals(start=i64, piece=Piece, child=Piece)
    cdef Piece own_path(self, i64 index)
    @cython.locals(is_left=bint, piece=Piece, parent=Piece)
    cdef int replace_leaf(self, i64 start, Piece leaf, i64 growth, gain) except -1
    cdef int become(self, Piece root) except -1
    cdef inline int fold_root(self) except -1
    cdef int splice(self, i64 start, i64 stop, Piece new) except -1
    @cython.locals(near=Piece, far=Piece)
    cdef i64 search(self, Piece piece, i64 skip, accepts, bint forward, list fold) except -1
