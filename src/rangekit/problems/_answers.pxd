cimport cython
from ..core.machine cimport *

cdef extern from "_digits.h":
    bytearray new_buffer "rk_new_buffer"(i64 size)
    i64 write_digits "rk_write_digits"(unsigned char *text, i64 at, i64 value, bint padded)

@cython.final
cdef class Answers:
    cdef list parts
    cdef bytearray part
    cdef unsigned char *text
    cdef i64 at, room

    cdef int line(self, char *line, i64 length) except -1
    cdef int number(self, i128 value) except -1
    cdef int begin(self, i64 size) except -1
    cpdef list finish(self)
