cimport cython
from ...core.machine cimport *
from ..translate.layout cimport Layout
from ..translate.routine cimport Routine

cdef object RESTORED

@cython.final
cdef class Operation:
    cdef readonly object given, function, meaning, native
    cdef readonly str name
    cdef Routine routine
    cdef bint built_in
    cdef readonly bint strict

    cdef int kernel(self, Layout layout) except -1
