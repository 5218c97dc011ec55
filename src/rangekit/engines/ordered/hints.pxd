cimport cython
from ...core.machine cimport *
from ...core.clock cimport day_number, duration_microseconds, wall_microseconds, zone_of

@cython.locals(number=double)
cdef inline bint is_plain_number(key) except -1
@cython.locals(number=double)
cdef i64 number_hint(key) except? -1
cdef bint is_exact_hint(i64 hint) noexcept

@cython.final
cdef class Hints:
    cdef int kind
    cdef str prefix
    cdef object zone, decimal, last_zone
    cdef i64 hint, last_offset
    cdef bint usable, exact

    cdef int reset(self) except -1
    cdef Hints copy(self)
    cdef inline int kind_of(self, key) except -1
    @cython.locals(text=str, prefix=str, shortened=bint, inside=int)
    cdef bint admit(self, key) except -1
    @cython.locals(exact=bint)
    cdef int probe(self, key) except -1
    cdef i64 offset_of(self, zone) except? -1
    @cython.locals(bits=i128, room=i64, code=i64)
    cdef int probe_text(self, str text) except -1

cdef Hints NO_HINTS
