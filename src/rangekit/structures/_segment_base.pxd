cimport cython
from ..core.machine cimport *
from ..core.batches cimport gather_positions, one_each, same_length
from ..core.values cimport plain
from ..engines.folds.cells cimport Cells
from ..engines.folds.fold_tree cimport FoldTree
from ._dense cimport Ranges
from ._folding cimport Folding, Judge

cdef class Tree(Folding):
    cdef FoldTree _tree_

    cdef int _plant_(self, FoldTree tree, values, identity) except -1
    cdef _export_(self, i64 start, i64 stop, bint as_array)
