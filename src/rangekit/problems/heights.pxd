cimport cython
from ..core.machine cimport *
from ..core.ints cimport Ints, refuse_overflow
from ..engines.ramps.ramp_row cimport RampRow
from ._answers cimport Answers
from ._reader cimport Reader

@cython.locals(first=i64, at=i64)
cpdef solve_heights(Reader reader, Answers answers)
cdef int check_heights(Reader reader, i64 kind, i64 i, i64 j) except -1
