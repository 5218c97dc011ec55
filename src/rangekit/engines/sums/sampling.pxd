cimport cython
from libc.math cimport nextafter
from ...core.machine cimport *
from ...core.ints cimport Ints
from .float_weights cimport FloatWeights
from .int_weights cimport IntWeights

@cython.locals(fraction=double)
cdef int sample_floats(FloatWeights weights, Ints found, bint stratified) except -1
cdef bint sample_distinct_floats(FloatWeights weights, Ints found) except -1
@cython.locals(i=i64)
cdef int sample_ints(IntWeights weights, list fractions, Ints found, bint stratified) except -1
cdef bint sample_distinct_ints(IntWeights weights, list fractions, Ints found) except -1
