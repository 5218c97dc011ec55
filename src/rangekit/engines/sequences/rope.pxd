cimport cython
from ...core.machine cimport *
from ..folds.operation cimport Operation
from .reader cimport RopeReader
from .pieces cimport Piece, branch_of, new_piece

cdef i64 height_of(Piece piece) noexcept

@cython.final
cdef class Rope(RopeReader):
    cdef Rope borrow(self)
    cdef Piece build(self, list values, i64 start, i64 stop)
    @cython.locals(piece=Piece, length=i64)
    cdef Piece repeat(self, value, i64 count)
    @cython.locals(short=bint)
    cdef Piece join(self, Piece left, Piece right)
    cdef Piece balanced(self, Piece left, Piece right)
    @cython.locals(piece=Piece, low=Piece)
    cdef Piece join_all(self, list pieces)
    @cython.locals(at=i64, edge=i64, part=list)
    cdef tuple divide(self, Piece piece, i64 start, i64 stop)
    @cython.locals(before=list, inside=list)
    cdef Piece reverse(self, Piece piece, i64 start, i64 stop)
    cdef Piece cut(self, Piece piece, i64 start, i64 stop)
    cdef Piece splice(self, Piece piece, i64 start, i64 stop, Piece new)
    cdef Piece update(self, Piece piece, i64 start, i64 stop, Piece tag)
