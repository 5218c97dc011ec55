from ..engines.folds.bottom_up_tree cimport BottomUpTree
from ..engines.folds.operation cimport Operation
from .bases.segment_base cimport SegmentBase

cdef class SegmentTree(SegmentBase):
    pass
