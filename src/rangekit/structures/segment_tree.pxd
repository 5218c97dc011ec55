from ._fold_tree cimport FoldTree

cdef class SegmentTree(FoldTree):
    pass
