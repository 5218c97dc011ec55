from ..engines.folds.bottom_up_tree cimport BottomUpTree
from ..engines.folds.operation cimport Operation
from ._segment_base cimport SegmentBase

cdef class SegmentTree(SegmentBase):
    pass
