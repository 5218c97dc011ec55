cimport cython
from ..core.machine cimport *
from ..engines.ordered.arranging cimport add_all
from ..engines.ordered.counted_tree cimport CountedTree
from ._repr cimport full_repr
from ._iteration cimport PageIterator
from ._dense cimport Dense, plain_slice
from ._keyed cimport as_key, nearest, rank_of, remove_ranks, iterate_between

cdef class SortedList(Dense):
    cdef CountedTree _tree_
    cdef object _key_

    cdef inline CountedTree _checked_tree_(self)
    cdef inline _key_of_(self, value)
    @cython.locals(keys=list, values=list)
    cdef inline tuple _entries_(self, iterable)
    cdef inline bint _finds_(self, key, value, i64 start) except -1
    cdef inline bint _discard_(self, value) except -1
    cdef inline _pop_(self, index)

cdef compared(values, other, test)
