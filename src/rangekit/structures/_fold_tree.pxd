cimport cython
from ..core.machine cimport *
from ..engines.folds.cells cimport Cells, plain
from ._container cimport Ranges
from ._folding cimport Folding
from ..core.ints cimport as_position

cdef class FoldTree(Folding):
    cdef i64 _height

    cdef int _build(self, values) except -1
    @cython.final
    cdef bint _is_whole(self, i64 node, i64 level) noexcept
    cdef int _expose(self, i64 start, i64 stop) except -1
    cdef int _push(self, i64 node, i64 level) except -1
    cdef i64 _fold_cell(self, i64 start, i64 stop) except -1
    cdef inline int _set(self, i64 index, value) except -1
    cdef inline _extended(self, bint first, fold, i64 node, i64 level, bint forward)
    @cython.locals(rising=bint)
    cdef inline i64 _reach(self, i64 origin, predicate, bint forward) except -1
