cimport cython
from ..core.machine cimport *
from ..engines.folds.cells cimport Cells, plain
from ._container cimport Container

cdef class Folding(Container):
    cdef Cells _cells
    cdef object _identity
    cdef i64 _readers

    cdef int _start(self, op, identity) except -1
    @cython.final
    cdef int _enter(self, bint changing) except -1
    @cython.final
    cdef _nothing(self)
