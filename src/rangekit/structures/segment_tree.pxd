from ..core.machine cimport *
from ._fold_tree cimport FoldTree
from ..engines.folds.words cimport span_words

cdef class SegmentTree(FoldTree):
    cdef i64 _fold_cell(self, i64 start, i64 stop) except -1
