cimport cython
from ..structures._machine cimport *

cdef extern from "_digits.h":
    i64 count_digits "rk_count_digits"(const unsigned char *text, i64 at)
    i64 read_digits "rk_read_digits"(i64 value, const unsigned char *text, i64 at, i64 count)

@cython.final
cdef class Reader:
    cdef object chunks
    cdef bytes chunk
    cdef const unsigned char *text
    cdef i64 at, end, scanned
    cdef readonly i64 line
    cdef readonly bint strict
    cdef tuple forms
    cdef i64 values, operations, values_read, operations_read, kind, values_line

    cdef int fail(self, str message) except -1
    cdef bint refill(self) except -1
    cdef inline bint find(self) except -1
    cdef bytes token(self)
    @cython.locals(negative=bint, at=i64, start=i64, value=i64)
    cdef inline i64 number(self) except? -1
    cdef i64 unusual_number(self) except? -1
    cdef int skip_heading(self) except -1
    cdef i64 count(self, str name, i64 most) except -1
    cdef i64 header(self, tuple forms, i64 most) except -1
    cdef i64 value(self, str name, i64 low, i64 high) except? -1
    cdef i64 operation(self) except -1
    cdef i64 operand(self, str name) except? -1
    cdef i64 limited(self, str name, i64 low, i64 high) except? -1
    cdef int require(self, str name, i64 value, i64 low, i64 high) except -1
    cdef int limit(self, str name, i64 value, i64 low, i64 high) except -1
    cdef str hint(self)
