cimport cython
from ...core.machine cimport *

cdef object NEW_TUPLE

@cython.final
cdef class Layout:
    cdef readonly int kind
    cdef readonly list parts
    cdef readonly object cls
    cdef readonly i64 width
    cdef bint acyclic
    cdef object __weakref__

    cdef inline Layout part(self, i64 i)
    @cython.locals(number=i128, real=double)
    cdef bint write(self, value, i64 *words, i64 at) except -1
    @cython.locals(part=Layout, items=tuple)
    cdef read(self, i64 *words, i64 at)

cdef Layout ONE_INTEGER, ONE_FLOAT, ONE_BOOLEAN, ONLY_NONE, ONE_EXTENDED

cpdef bint is_named_tuple(cls) except -1
cpdef Layout layout_of(value, i64 depth)
