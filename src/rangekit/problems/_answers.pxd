cimport cython
from ..structures._machine cimport *

cdef extern from "_digits.h":
    i64 write_digits "rk_write_digits"(unsigned char *text, i64 at, i64 value, bint padded)

@cython.final
cdef class Answers:
    cdef list parts
    cdef unsigned char text[65536]
    cdef i64 at

    @cython.locals(byte=cython.uchar)
    cdef int line(self, bytes line) except -1
    cdef int number(self, i128 value) except -1
    cdef int flush(self) except -1
    cpdef list finish(self)
