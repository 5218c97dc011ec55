cimport cython
from ..core.machine cimport *
from ..core.ints cimport Ints
from ..core.digits cimport count_digits, find_byte, find_digits, read_digits

@cython.final
cdef class Reader:
    cdef object chunks
    cdef bytes chunk
    cdef const unsigned char *text
    cdef i64 at, end, scanned
    cdef readonly i64 line
    cdef readonly bint strict
    cdef tuple forms
    cdef i64 n, q, values_read, operations_read, values_line
    cdef i64 *batch
    cdef i64 lengths[3]

    cdef int fail(self, str message) except -1
    cdef bint refill(self) except -1
    cdef bint find(self) except -1
    cdef bytes token(self)
    @cython.locals(start=i64, end=i64, value=i64)
    cdef inline inlined_i64 scan(self, i64 *out, i64 done, i64 count) noexcept
    @cython.locals(start=i64, minus=i64)
    cdef vector_i64 clean_values(self, i64 *out, i64 done, i64 count) noexcept
    @cython.locals(before=i64, done=i64, kind=i64, at=i64, minus=i64)
    cdef vector_i64 clean_operations(self, i64 most) noexcept
    cdef i64 take(self, i64 *out, i64 done, i64 count, bint one_line) except -1
    cdef i64 unusual_number(self) except? -1
    cdef int skip_heading(self) except -1
    cdef i64 count(self, str name, i64 most) except -1
    cdef i64 header(self, tuple forms, i64 most) except -1
    @cython.locals(wanted=i64)
    cdef bint values(self, Ints out, str name, i64 low, i64 high) except -1
    cdef int fail_operation(self, str message) except -1
    @cython.locals(count=i64)
    cdef i64 operations(self) except -1
    @cython.locals(kind=i64)
    cdef int operation(self) except -1
    cdef int expect_end(self) except -1
    cdef i64 take_kind(self) except -1
    cdef int take_operands(self, i64 kind, i64 done) except -1
    cdef int require(self, str name, i64 value, i64 low, i64 high) except -1
    cdef int limit(self, str name, i64 value, i64 low, i64 high) except -1
