from ..structures._machine cimport *
from ..structures._ints cimport Ints
from ..structures.ramp_array cimport RampArray
from ._answers cimport Answers
from ._reader cimport Reader

cdef i64 position(Reader reader, str name, i64 n) except -1
cpdef solve(Reader reader, Answers answers)
