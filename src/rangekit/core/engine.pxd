from .machine cimport *

cdef class Engine:
    cdef i64 size, logged
    cdef bint dirty

    cdef int on_call(self) except -1
    cdef int on_return(self) except -1
    cdef int commit(self) except -1
    cdef int rollback(self) except -1
