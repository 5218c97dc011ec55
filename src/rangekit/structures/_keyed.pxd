cimport cython
from ..core.machine cimport *
from ..engines.ordered.counted_tree cimport CountedTree
from ._container cimport Container, PageIterator

cdef as_key(key, i64 position)
cdef i64 rank_of(Container container, CountedTree tree, key, bint after) except -1
cdef nearest(Container container, CountedTree tree, key, bint after)
@cython.locals(skip_low=bint, take_high=bint, backward=bint, start=i64, stop=i64)
cdef PageIterator iterate_between(Container container, CountedTree tree, low, high, inclusive, reverse)
cdef list read_ranks(Container container, CountedTree tree, i64 start, i64 stop, bint items)
@cython.locals(first=i64, last=i64, step=i64)
cdef int remove_ranks(CountedTree tree, ranks) except -1
