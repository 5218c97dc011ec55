cimport cython
from ...core.machine cimport *
from .layout cimport Layout

cdef dict USAGES

cpdef tuple signature_of(Layout layout)

@cython.final
cdef class Usage:
    cdef object function
    cdef i64 calls
    cdef object shared
    cdef list refused
    cdef object __weakref__

    cdef share(self, key, value)
    cdef Layout canonical(self, Layout layout)

@cython.locals(usage=Usage)
cdef Usage usage_of(function)
