cimport cython
from ..core.machine cimport *
from ..engines.ordered.arranging cimport add_all
from .bases.dense cimport plain_slice
from .bases.keyed cimport ends_of, remove_ranks
from .bases.sorted_collection cimport SortedCollection, restored_key

@cython.collection_type("sequence")
cdef class SortedList(SortedCollection):
    cdef inline bint _discard_(self, value) except -1
    cdef int _note_copies_(self, key) except -1
    cdef inline _pop_(self, index)

cdef class SortedKeyList(SortedList):
    pass

cdef compared(SortedList values, other, test)
