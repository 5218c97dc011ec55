from ..core.machine cimport *
from ..core.values cimport plain
from ..engines.folds.changes cimport Changes
from ..engines.folds.lazy_tree cimport LazyTree
from ..engines.folds.operation cimport Operation
from .bases.segment_base cimport SegmentBase

cdef class LazySegmentTree(SegmentBase):
    cdef LazyTree _lazy_
    cdef object _unchanged_
