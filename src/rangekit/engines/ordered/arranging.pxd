cimport cython
from ...core.machine cimport *
from .counted_tree cimport CountedTree
from .entries cimport Entries

cdef Entries arranged(list keys, list items)
@cython.locals(left=i64, rank=i64)
cdef int add_all(CountedTree tree, list keys, list items) except -1
