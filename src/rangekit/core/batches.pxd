cimport cython
from libc.math cimport isfinite
from .machine cimport *
from .ints cimport Ints, refuse_overflow
from .values cimport as_exact, as_floor, as_weight, finite, is_float, plain

cdef sized(values)
cdef int copy_in(Ints words, array) except -1
cdef bint are_words(list items) except -1
cdef Ints gather(values, str advice)
cdef Ints gather_words(values, str advice)
cdef Ints gather_floors(values)
cdef Ints gather_positions(values)
cdef bint holds_floats(items) except -1
cdef Ints gather_floats(values)
cdef one_each(values, i64 count)
@cython.locals(position=i64)
cdef newest(values, i64 most)
cdef int same_length(i64 first, i64 second) except -1
cdef export(Ints results, bint floats, bint as_array)
