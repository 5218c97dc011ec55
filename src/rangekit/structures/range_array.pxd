cimport cython
from ..core.machine cimport *
from ..engines.ranges.beats cimport BeatsTree
from ._container cimport Ranges
from ._int_array cimport IntArray
from ..core.ints cimport as_position, as_word, gather, gather_words, refuse_overflow, same_length

cdef class RangeArray(IntArray):
    cdef BeatsTree _tree

    cdef inline bint _overflows(self, i64 start, i64 stop, i128 amount) noexcept
    cdef inline _find(self, value, start, stop, bint above)
