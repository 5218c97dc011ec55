from ..engines.folds.fold_tree cimport FoldTree
from ..engines.folds.operation cimport Operation
from ._tree cimport Tree

cdef class SegmentTree(Tree):
    pass
