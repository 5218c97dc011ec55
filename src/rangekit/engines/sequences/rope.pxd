cimport cython
from ...core.machine cimport *
from .algebra cimport Algebra
from .pieces cimport Piece, branch_of

@cython.final
cdef class Rope(Algebra):
    cdef Piece build(self, list values, i64 start, i64 stop)
    @cython.locals(piece=Piece)
    cdef Piece repeat(self, Piece block, i64 count)
    @cython.locals(crumb=bint)
    cdef Piece join(self, Piece left, Piece right)
    cdef Piece balanced(self, Piece left, Piece right)
    @cython.locals(middle=i64, start=i64, stop=i64, other=Piece)
    cdef Piece side(self, Piece piece, i64 place, bint before)
    @cython.locals(middle=i64)
    cdef Piece cut(self, Piece piece, i64 start, i64 stop)
    cdef Piece splice(self, Piece piece, i64 start, i64 stop, Piece new)
    cdef Piece update(self, Piece piece, i64 start, i64 stop, Piece tag)
