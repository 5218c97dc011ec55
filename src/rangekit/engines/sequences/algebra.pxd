cimport cython
from ...core.machine cimport *
from ...core.values cimport plain
from ..folds.cells cimport Cells
from ..folds.changes cimport Changes
from ..folds.folder cimport Folder
from ..folds.layout cimport layout_of
from ..folds.operation cimport Operation

cdef bint loads(Cells cells, i64 cell, value) except -1

cdef class Algebra(Folder):
    cdef i64 run
    cdef bint busy

    cdef int prepare(self, Operation action, Operation compose) except -1
    @cython.final
    cdef int show(self, i64 work, value, change) except -1
    cdef inline result(self, Cells cells)
    @cython.final
    cdef combine(self, Cells cells, left, right)
    @cython.final
    cdef apply(self, change, fold, i64 length)
    @cython.final
    @cython.locals(done=i64)
    cdef fold_run(self, list values, i64 at, i64 count, i64 step)
