cimport cython
from .machine cimport *

@cython.final
@cython.no_gc
cdef class Ints:
    cdef i64 *data
    cdef i64 size, capacity
    cdef dict beyond

    cdef int reserve(self, i64 count) except -1
    cdef int push(self, i64 value) except -1
    cdef int push_wide(self, i128 value) except -1
    cdef i128 at(self, i64 i) except? FAILED
    cdef i64 position(self, i64 i) except? -1
    cdef export(self, bint as_array)

cdef i64 as_word(value) except? -1
cdef i64 as_position(value) except? -1
cdef int refuse_overflow() except -1
cdef Ints gather(values)
cdef Ints gather_words(values)
cdef int same_length(i64 first, i64 second) except -1
