cimport cython
from libc.math cimport isfinite
from ..core.machine cimport *
from ..core.batches cimport (
    export, gather, gather_floats, gather_floors, gather_positions, gather_words, holds_floats,
    one_each, same_length, sized,
)
from ..core.ints cimport Ints, refuse_overflow
from ..core.values cimport as_exact, as_floor, as_weight, as_word
from ..engines.sums.float_weights cimport FloatWeights
from ..engines.sums.int_weights cimport IntWeights
from ..engines.sums.sampling cimport (
    sample_distinct_floats, sample_distinct_ints, sample_floats, sample_ints
)
from ..engines.sums.weights cimport Weights
from .bases.dense cimport Dense, Ranges

cdef str NEEDS_FLOAT

cdef class SumTree(Dense):
    cdef Weights _weights_
    cdef IntWeights _ints_
    cdef FloatWeights _floats_

    cdef inline bint _is_float_(self) except -1
    cdef inline Ints _gather_(self, weights)
    cdef inline _export_(self, i64 start, i64 stop, bint as_array)
    cdef inline int _set_float_(self, i64 index, double weight) except -1
    cdef inline int _add_int_(self, i64 index, i128 amount) except -1
    cdef inline int _set_all_(self, Ints places, Ints given, i64 size) except -1
    cdef inline int _extend_(self, Ints given) except -1
    cdef inline double _sum_floats_(self, i64 start, i64 stop) except? -1
    cdef inline _extreme_(self, start, stop, bint highest)
    cdef inline Ints _search_all_(self, masses)
    cdef inline _total_to_draw_(self, i64 draws)
    cdef inline Ints _sample_(self, i64 draws, rng, bint replace, bint stratified)
