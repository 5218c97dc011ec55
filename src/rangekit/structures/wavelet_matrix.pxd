cimport cython
from ..core.machine cimport *
from ..core.batches cimport export, gather_positions, one_each, same_length
from ..core.ints cimport Ints
from ..core.values cimport as_exact
from ..engines.wavelet.axis cimport Axis
from ..engines.wavelet.matrix cimport Matrix
from .bases.dense cimport Dense, Ranges
from .bases.ranked cimport (
    WHOLE_WEIGHTS, add_to_weight, axis_of, measure, rank_below, ranks_below, weights_of
)

cdef class WaveletMatrix(Dense):
    cdef Axis _axis_
    cdef Matrix _matrix_
    cdef bint _weighted_

    @cython.locals(clone=WaveletMatrix)
    cdef int _copy_into_(self, blank) except -1
    cdef inline Axis _checked_axis_(self)
    cdef inline Ints _words_(self, i64 start, i64 stop)
    cdef inline int _need_weights_(self) except -1
    cdef inline i64 _kth_(self, i64 start, i64 stop, i64 k) except -1
    cdef inline i128 _measure_(self, start, stop, low, high, bint weighted) except? FAILED
    cdef inline _nearest_(self, start, stop, value, bint down, bint strict)
    cdef inline _measure_many_(self, Ranges ranges, lows, highs, bint weighted)
