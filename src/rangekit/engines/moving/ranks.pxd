cimport cython
from ...core.machine cimport *
from ..sums.fenwick cimport Fenwick
from .frame cimport Frame
from .orders cimport Block

@cython.locals(i=i64, result=double, rank=i64, place=i64)
cpdef bint window_ranks(Frame frame, bint share, bint forward) except -1
@cython.locals(i=i64, distinct=i64)
cpdef bint window_distinct(Frame frame) except -1
