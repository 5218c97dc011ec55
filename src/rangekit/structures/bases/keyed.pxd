cimport cython
from ...core.machine cimport *
from ...core.keys cimport as_key
from ...engines.ordered.counted_tree cimport CountedTree
from ...engines.ordered.cursor cimport Node
from .container cimport Container
from .iteration cimport PageIterator

cdef object ABSENT

cdef i64 rank_of(Container container, CountedTree tree, key, bint after) except -1
@cython.locals(leaf=Node, slot=i64)
cdef nearest(Container container, CountedTree tree, key, bint down, bint strict)
@cython.locals(skip_low=bint, take_high=bint, backward=bint, start=i64, stop=i64)
cdef PageIterator iterate_between(Container container, CountedTree tree, low, high, inclusive, reverse)
cdef tuple ends_of(ranks)
cdef int remove_ranks(CountedTree tree, i64 first, i64 last, i64 step) except -1
