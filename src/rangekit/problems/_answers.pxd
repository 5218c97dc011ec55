cimport cython
from ..core.machine cimport *
from ..core.digits cimport SEVENTEEN_DIGITS, new_buffer, write_digits
from ..core.ints cimport Ints

@cython.final
cdef class Answers:
    cdef Ints numbers
    cdef i64 verdicts
    cdef bytes words
    cdef i64 powers[20]

    cdef inline int verdict(self, bint truth) except -1
    @cython.locals(text=cython.p_uchar, at=i64, digits=i64, i=i64)
    cdef i64 spell(self, bytearray buffer, i64 start, i64 stop) except -1
    @cython.locals(text=cython.p_uchar, words=cython.p_uchar, at=i64)
    cdef i64 spell_verdicts(self, bytearray buffer, i64 start, i64 stop) except -1
