cimport cython
from ..core.machine cimport *
from ._int_array cimport IntArray
from ..core.ints cimport Ints, as_position, gather_words, refuse_overflow
from ..engines.ramps.kinetic cimport KineticTree
from ..engines.ramps.ramp_sums cimport RampSums

cdef class RampArray(IntArray):
    cdef KineticTree _highs, _lows
    cdef RampSums _sums
    cdef i64 _ceiling, _floor

    cdef inline int _need_lows(self) except -1
    cdef inline void _apply(self, i64 start, i64 stop, i128 first, i128 step) noexcept
    @cython.final
    cdef int _add_ramp(self, i64 start, i64 stop, i128 first, i128 step) except -1
