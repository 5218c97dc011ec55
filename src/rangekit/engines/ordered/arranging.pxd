cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ...core.lists cimport prefetch_object
from ...core.sorting cimport sort_places
from .counted_tree cimport CountedTree
from .hints cimport Hints

cdef list order_of(list keys)
cdef tuple arranged(list keys, list items)
@cython.locals(exact=bint, start=i64, stop=i64)
cdef tuple arranged_by_hints(list keys, list items, Hints hints)
@cython.locals(left=i64)
cdef int add_all(CountedTree tree, list keys, list items) except -1
