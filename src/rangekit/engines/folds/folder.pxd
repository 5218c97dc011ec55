from ...core.machine cimport *
from .cells cimport Cells
from .operation cimport Operation

cdef class Folder:
    cdef Cells cells
    cdef i64 size, logged
    cdef bint torn

    cdef int commit(self) except -1
    cdef int rollback(self) except -1
