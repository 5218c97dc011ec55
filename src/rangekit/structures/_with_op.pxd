cimport cython
from ..core.machine cimport *
from ..core.values cimport plain
from ..engines.folds.cells cimport Cells
from ..engines.folds.folder cimport Folder
from ..engines.folds.operation cimport RESTORED
from ._container cimport Container
from ._dense cimport Dense

cdef empty_fold(identity)
cdef dict fold_options(Folder folder, identity)
cdef dict lenient(dict options)

cdef class Folding(Dense):
    cdef Folder _folder_
    cdef object _identity_

    cdef int _start_(self, Folder folder, identity) except -1
    @cython.final
    cdef Cells _batch_(self, values)
    @cython.final
    cdef _nothing_(self)

@cython.final
cdef class Judge:
    cdef Container container
    cdef object predicate
    cdef bint inside
