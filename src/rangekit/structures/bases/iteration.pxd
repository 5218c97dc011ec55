cimport cython
from ...core.machine cimport *
from .container cimport Container

@cython.final
cdef class PageIterator:
    cdef Container container
    cdef list page
    cdef i64 version, part, start, stop, at
    cdef bint backward

    cdef PageIterator begin(self, Container container, i64 start, i64 stop, bint backward)
    @cython.locals(count=i64, start=i64, first=i64, last=i64)
    cdef int read_more(self) except -1
