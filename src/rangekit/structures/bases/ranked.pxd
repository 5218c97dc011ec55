cimport cython
from ...core.machine cimport *
from ...core.batches cimport gather_words, holds_floats, same_length, sized
from ...core.ints cimport Ints, refuse_overflow
from ...core.values cimport as_doubled, is_float, plain
from ...engines.wavelet.axis cimport Axis
from ...engines.wavelet.matrix cimport Matrix
from .container cimport Container

cdef str WHOLE_WEIGHTS

@cython.locals(words=Ints, floats=bint)
cdef Axis axis_of(values)
cdef Ints weights_of(weights, i64 size)
cdef i64 rank_below(Axis axis, bound, bint after, i64 otherwise) except -1
cdef Ints ranks_below(Axis axis, bounds, i64 count, i64 otherwise)
cdef i128 measure(Matrix matrix, i64 start, i64 stop, i64 low, i64 high, bint weighted) except? FAILED
cdef int add_to_weight(Container container, Matrix matrix, i64 place, i128 amount) except -1
