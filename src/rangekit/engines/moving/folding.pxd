cimport cython
from ...core.machine cimport *
from ..folds.operation cimport Operation
from ..folds.two_stacks cimport TwoStacks
from .frame cimport Frame

@cython.final
cdef class MovingFold:
    cdef TwoStacks stacks
    cdef readonly i64 start
    cdef i64 stop

    cpdef list run(self, Frame frame, list items, i64 origin)
