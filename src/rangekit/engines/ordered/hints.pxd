cimport cython
from ...core.machine cimport *

cdef int kind_of(key) except -1

@cython.final
@cython.no_gc
cdef class Hints:
    cdef int kind
    cdef str prefix
    cdef i64 hint
    cdef bint usable, exact

    cdef int reset(self) except -1
    @cython.locals(text=str, prefix=str, shortened=bint)
    cdef bint admit(self, key) except -1
    @cython.locals(number=double)
    cdef int probe(self, key) except -1
    @cython.locals(bits=i128, room=i64, code=i64)
    cdef int probe_text(self, str text) except -1
