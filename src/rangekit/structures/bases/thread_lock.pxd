cimport cython
from ...core.machine cimport *

cdef i64 FORKS

@cython.trashcan(True)
cdef class ThreadLock:
    cdef i64 _owner_, _forks_
    cdef int _depth_
    cdef bint _awaited_
    cdef object _mutex_

    cdef inline int _enter_(self) except -1
    cdef inline int _leave_(self) except -1
    @cython.final
    cdef int _wait_(self) except -1
