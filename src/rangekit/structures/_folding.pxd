cimport cython
from ..core.machine cimport *
from ..core.values cimport plain
from ..engines.folds.cells cimport Cells
from ..engines.folds.folder cimport Folder
from ..engines.folds.operation cimport RESTORED
from ._dense cimport Dense

cdef class Folding(Dense):
    cdef Folder _engine_
    cdef object _identity_
    cdef list _readers_

    cdef int _start_(self, Folder engine, identity) except -1
    @cython.final
    cdef int _enter_(self, bint changing) except -1
    @cython.final
    cdef int _commit_(self) except -1
    @cython.final
    cdef int _leave_(self) except -1
    @cython.final
    cdef Cells _batch_(self, values)
    @cython.final
    cdef _nothing_(self)

@cython.final
cdef class Judge:
    cdef Folding container
    cdef object predicate
    cdef bint inside
