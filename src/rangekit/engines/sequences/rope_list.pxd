cimport cython
from ...core.machine cimport *
from ...core.engine cimport Engine
from .pieces cimport Piece, branch_of
from .rope cimport Rope

cdef i64 checked_length(i64 length) except? -1

@cython.final
cdef class RopeList(Engine):
    cdef Rope shared, rope
    cdef Piece root

    cdef RopeList start(self, Rope shared, Piece root)
    cdef int become(self, Piece root) except -1
    cdef int splice(self, i64 start, i64 stop, Piece new) except -1
    @cython.locals(near=Piece, far=Piece)
    cdef i64 search(self, Piece piece, i64 skip, accepts, bint forward, list fold) except -1
