cimport cython
from ...core.machine cimport *
from .container cimport Container

cdef class PageIterator:
    cdef Container container
    cdef list page
    cdef i64 version, part, start, stop, at, length
    cdef bint backward

    @cython.final
    cdef PageIterator begin(self, Container container, i64 start, i64 stop, bint backward)
    @cython.locals(count=i64, start=i64, first=i64, last=i64)
    cdef int read_more(self) except -1
    @cython.final
    cdef int turn_page(self, list page, i64 start, i64 count) except -1
    cdef int finish(self) except -1
