cimport cython
from ...core.machine cimport *
from .algebra cimport Algebra

cdef object UNKNOWN

@cython.final
@cython.freelist(256)
cdef class Piece:
    cdef Piece left, right
    cdef i64 size, height
    cdef object fold, back, note
    cdef list values
    cdef bint flipped

@cython.locals(piece=Piece)
cdef Piece new_piece(Piece left, Piece right, list values, i64 size, i64 height)
cdef Piece leaf_of(list values)
cdef Piece branch_of(Piece left, Piece right)

@cython.final
cdef class Rope(Algebra):
    cdef Piece tagged(self, Piece piece, bint flip, change)
    @cython.locals(values=list)
    cdef Piece opened(self, Piece piece)
    @cython.locals(whole=bint, turned=bint)
    cdef fold(self, Piece piece, i64 start, i64 stop, bint backward)
    cdef int read(self, Piece piece, i64 start, i64 stop, list found) except -1
    @cython.locals(near=Piece)
    cdef i64 reach(self, Piece piece, i64 skip, accepts, bint forward, list fold) except -1
    cdef Piece build(self, list values, i64 start, i64 stop)
    @cython.locals(piece=Piece)
    cdef Piece repeat(self, value, i64 count)
    cdef Piece join(self, Piece left, Piece right)
    cdef Piece balanced(self, Piece left, Piece right)
    cdef Piece cut(self, Piece piece, i64 start, i64 stop)
    cdef Piece splice(self, Piece piece, i64 start, i64 stop, Piece new)
    cdef Piece update(self, Piece piece, i64 start, i64 stop, change)
