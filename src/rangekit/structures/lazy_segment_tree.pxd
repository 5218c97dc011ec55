cimport cython
from ..core.machine cimport *
from ..engines.folds.cells cimport plain
from ._fold_tree cimport FoldTree
from ..core.ints cimport as_position

cdef object UNCHANGED

cdef class LazySegmentTree(FoldTree):
    cdef object _apply, _compose
    cdef list _changes

    cdef inline _after(self, change, i64 node, i64 level)
    cdef inline _stacked(self, change, i64 node, i64 level)
    cdef inline int _change(self, change, i64 node, i64 level, list undo) except -1
    cdef inline int _update(self, i64 start, i64 stop, change, list undo) except -1
