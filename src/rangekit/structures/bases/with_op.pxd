cimport cython
from ...core.machine cimport *
from ...core.values cimport plain
from ...engines.folds.cells cimport Cells
from ...engines.folds.fold_engine cimport FoldEngine
from ...engines.folds.operation cimport RESTORED
from .container cimport Container
from .dense cimport Dense

cdef empty_fold(identity)
cdef dict fold_options(FoldEngine engine, identity)
cdef dict restorable(dict options)

cdef class WithOp(Dense):
    cdef FoldEngine _folds_
    cdef object _identity_

    cdef int _start_(self, FoldEngine engine, identity) except -1
    @cython.final
    cdef Cells _batch_(self, values)
    @cython.final
    cdef _nothing_(self)
