cimport cython
from libc.math cimport isfinite
from .machine cimport *
from .ints cimport Ints, gather

cdef bint is_float(value) except -1
cdef bint holds_floats(values) except -1
cdef i128 as_exact(value) except? FAILED
cdef Ints gather_exact(values)
cdef double finite(double weight) except? -1
@cython.locals(weight=double)
cdef double as_weight(value) except? -1
cdef Ints gather_floats(values)
cdef export_floats(Ints weights, bint as_array)
