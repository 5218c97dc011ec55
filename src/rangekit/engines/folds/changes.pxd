cimport cython
from ...core.machine cimport *
from ...core.values cimport plain
from .cells cimport Cells
from ..translate.routine cimport Routine
from .operation cimport Operation

@cython.final
cdef class Changes:
    cdef Cells folds, cells
    cdef Operation action
    cdef object function

    cdef i64 result_of(self, i64 scratch, i64 change, i64 fold, i64 length) except -1
    cdef int apply(self, i64 cell, i64 change, i64 length) except -1
    cdef bint learn(self, i64 change, i64 fold) except -1
    cdef inline bint apply_natively(self, i64 target, i64 change, i64 fold, i64 length) noexcept
