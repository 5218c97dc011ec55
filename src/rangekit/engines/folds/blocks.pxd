from ...core.machine cimport *
from .cells cimport Cells

cdef int fold_windows(Cells cells, i64 size, i64 width) except -1
@cython.locals(run=i64)
cdef int double_windows(Cells cells, i64 size, i64 width) except -1
