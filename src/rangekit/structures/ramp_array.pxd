cimport cython
from ..core.machine cimport *
from ..core.batches cimport gather_words
from ..core.ints cimport refuse_overflow
from ..core.values cimport as_exact
from ..engines.ramps.ramp_row cimport RampRow
from .bases.int_array cimport FLOAT_RANGES, IntArray

cdef class RampArray(IntArray):
    cdef RampRow _row_

    cdef inline int _add_ramp_(self, i64 start, i64 stop, i128 first, i128 step) except -1
