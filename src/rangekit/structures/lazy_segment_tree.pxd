from ..core.machine cimport *
from ..core.values cimport plain
from ..engines.folds.changes cimport Changes
from ..engines.folds.lazy_tree cimport LazyTree
from ..engines.folds.operation cimport Operation
from ._tree cimport Tree

cdef class LazySegmentTree(Tree):
    cdef LazyTree _lazy_
