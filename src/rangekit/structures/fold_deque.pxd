cimport cython
from ..core.machine cimport *
from ..core.batches cimport newest
from ..core.values cimport plain
from ..engines.folds.cells cimport Cells
from ..engines.folds.operation cimport Operation
from ..engines.folds.two_stacks cimport TwoStacks
from .bases.with_op cimport WithOp

cdef class FoldDeque(WithOp):
    cdef TwoStacks _stacks_

    cdef inline _export_(self, i64 start, i64 stop, bint as_array)
    cdef inline int _push_(self, value, bint left) except -1
    cdef inline int _extend_(self, values, bint left) except -1
    cdef inline _pop_(self, bint left)
    cdef inline int _drop_(self, count, bint left) except -1
