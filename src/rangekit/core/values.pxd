cimport cython
from libc.math cimport isfinite
from .machine cimport *
from .ints cimport refuse_overflow

cdef plain(value, i64 position)
cdef plain_fields(value)
cdef bint is_float(value) except -1
cdef i128 as_exact(value, str advice, i64 position) except? FAILED
cdef i64 as_word(value, str advice) except? -1
cdef double finite(double weight, i64 position) except? -1
@cython.locals(weight=double)
cdef double as_weight(value, i64 position) except? -1
cdef i128 as_floor(value) except? FAILED
cdef i128 as_doubled(value) except? FAILED
