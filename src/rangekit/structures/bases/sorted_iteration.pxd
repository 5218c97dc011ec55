cimport cython
from ...core.machine cimport *
from ...core.lists cimport dict_get
from ...engines.ordered.counted_tree cimport CountedTree
from ...engines.ordered.journal cimport Journal
from .container cimport Container
from .iteration cimport PageIterator

@cython.final
cdef class SortedIterator(PageIterator):
    cdef CountedTree tree
    cdef Journal journal
    cdef list keys
    cdef object low, high
    cdef i64 position
    cdef bint skip_low, take_high, by_rank

    cdef int cover(self, Container container, CountedTree tree, bint backward) except -1
    cdef int find_ends(self) except -1
    @cython.locals(place=i64)
    cdef int resume(self) except -1
    @cython.locals(unread=i64, before=i64, place=i64)
    cdef i64 place_after_last(self) except -1

@cython.final
cdef class ItemIterator:
    cdef object mapping, keys
    cdef bint paired, is_dict

cdef bint is_outdated(SortedIterator iterator) except -1
