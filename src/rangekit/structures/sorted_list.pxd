cimport cython
from ..core.machine cimport *
from ..engines.ordered.arranging cimport add_all
from ._dense cimport plain_slice
from ._keyed cimport remove_ranks
from ._repr cimport full_repr
from ._sorted cimport SortedCollection

cdef class SortedList(SortedCollection):
    cdef inline bint _discard_(self, value) except -1
    cdef inline _pop_(self, index)

cdef class SortedKeyList(SortedList):
    pass

cdef compared(values, other, test)
