cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ..folds.cells cimport Cells
from ..folds.folder cimport Folder
from ..folds.operation cimport Operation
from .counted_tree cimport CountedTree, Node

cdef class FoldedTree(CountedTree):
    cdef Folder folder
    cdef Cells cells
    cdef Ints free
    cdef i64 used
    cdef bint begun, harmless

    cdef int hold(self, Operation operation, list keys, list values) except -1
    cdef int pack(self, Node node, i64 height, i64 limit) except -1
    @cython.locals(child=Node)
    cdef int summarise(self, Node parent, i64 slot, i64 height) except -1
    cdef int check_folds(self) except -1
    @cython.locals(leaf=Node)
    cdef value(self)
    @cython.locals(leaf=Node)
    cdef tuple put(self, key, value)
    @cython.locals(leaf=Node)
    cdef int take_back(self, tuple old) except -1
    cdef int assign(self, key, value) except -1
    cdef int assign_all(self, list keys, list values) except -1
    cdef bint fold(self, low, high) except -1
    @cython.locals(passed=i64, count=i64, inside=bint, found=i64)
    cdef i64 find(self, Node node, i64 height, i64 start, accepts, list fold) except -2
