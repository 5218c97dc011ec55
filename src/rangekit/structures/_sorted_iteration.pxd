cimport cython
from ..core.machine cimport *
from ..engines.ordered.counted_tree cimport CountedTree
from ._container cimport Container

@cython.final
@cython.freelist(4)
cdef class SortedIterator:
    cdef Container container
    cdef CountedTree tree
    cdef list page, keys
    cdef object low, high
    cdef i64 version, start, stop, at, more_ties
    cdef bint backward, skip_low, take_high, by_rank

    cdef SortedIterator begin(self, Container container, CountedTree tree, bint backward)
    cdef int find_ends(self) except -1
    cdef bint passes(self, key, last) except -1
    @cython.locals(place=i64)
    cdef int resume(self) except -1
    @cython.locals(more=i64, ties=i64)
    cdef i64 place_after_last(self) except -1
    @cython.locals(likely=i64)
    cdef i64 find_tie(self, value, i64 left, i64 right, i64 ties) except -2
    @cython.locals(count=i64, start=i64, page=list, keys=list)
    cdef int read_more(self) except -1
    @cython.locals(beyond=i64)
    cdef i64 count_ties(self, last, i64 start, i64 stop) except? -1
