cimport cython
from ...core.machine cimport *

@cython.final
@cython.no_gc
cdef class Layout:
    cdef readonly int kind
    cdef readonly tuple parts
    cdef readonly i64 width

    @cython.locals(number=i128, part=Layout, items=tuple)
    cdef bint write(self, value, i64 *words, i64 at) except -1
    @cython.locals(part=Layout, other=Layout)
    cdef read(self, i64 *words, i64 at)

cdef Layout ONE_INTEGER, ONE_FLOAT

cdef Layout layout_of(value, i64 depth)
