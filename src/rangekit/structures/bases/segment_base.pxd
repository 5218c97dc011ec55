cimport cython
from ...core.machine cimport *
from ...core.batches cimport gather_positions, one_each, same_length
from ...core.values cimport plain
from ...engines.folds.cells cimport Cells
from ...engines.folds.bottom_up_tree cimport BottomUpTree
from .dense cimport Ranges
from .with_op cimport WithOp
from .lifecycle cimport Search

cdef class SegmentBase(WithOp):
    cdef BottomUpTree _tree_

    cdef int _build_(self, BottomUpTree tree, values, identity) except -1
    cdef _export_(self, i64 start, i64 stop, bint as_array)
