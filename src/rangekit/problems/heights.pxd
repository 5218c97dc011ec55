cimport cython
from ..core.machine cimport *
from ..core.ints cimport Ints
from ..structures.ramp_array cimport RampArray
from ._answers cimport Answers
from ._reader cimport Reader

@cython.locals(first=i64)
cpdef solve(Reader reader, Answers answers)
