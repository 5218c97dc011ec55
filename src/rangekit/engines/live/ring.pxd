cimport cython
from ...core.machine cimport *

@cython.final
@cython.no_gc
cdef class Ring:
    cdef list items
    cdef i64 mask, start, stop

    cdef inline at(self, i64 position)
    cdef list read(self, i64 start, i64 stop)
    cdef inline int push(self, item) except -1
    @cython.locals(mask=i64, items=list)
    cdef int rehouse(self, i64 size) except -1
    cdef inline int pop(self) except -1
    cdef inline int drop_before(self, i64 position) except -1
