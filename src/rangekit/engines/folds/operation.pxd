cimport cython
from ...core.machine cimport *
from ..translate.layout cimport Layout
from ..translate.routine cimport Routine
from ..translate.usage cimport Usage, usage_of

cdef object RESTORED

@cython.final
cdef class Operation:
    cdef readonly object given, function, meaning, native
    cdef readonly str name
    cdef Routine routine
    cdef Usage known_usage
    cdef bint built_in
    cdef readonly bint strict

    cdef Usage usage(self)
    cdef int kernel(self, Layout layout) except -1
