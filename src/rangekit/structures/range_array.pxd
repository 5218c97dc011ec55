cimport cython
from ..core.machine cimport *
from ..core.batches cimport gather, gather_words, one_each, same_length
from ..core.ints cimport refuse_overflow
from ..core.values cimport as_doubled, as_exact
from ..engines.ranges.beats cimport BeatsTree
from .bases.dense cimport Ranges
from .bases.int_array cimport FLOAT_RANGES, IntArray

cdef as_bound(value)

cdef class RangeArray(IntArray):
    cdef BeatsTree _tree_

    cdef inline _find_(self, value, start, stop, bint above, bint backward)
