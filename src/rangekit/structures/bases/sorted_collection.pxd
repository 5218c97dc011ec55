cimport cython
from ...core.machine cimport *
from ...core.lists cimport prefetch_object
from ...core.keys cimport as_key
from ...engines.ordered.arranging cimport add_all
from ...engines.ordered.counted_tree cimport CountedTree
from .attributes cimport attributes_of, give_attributes
from .dense cimport Dense, plain_slice
from .keyed cimport nearest, rank_of
from .sorted_iteration cimport SortedIterator

cdef restored_key(container, dict options)

cdef class SortedCollection(Dense):
    cdef CountedTree _tree_
    cdef object _key_

    @cython.final
    cdef CountedTree _start_(self, key)
    cdef inline int _end_start_(self) except -1
    @cython.final
    cdef int _end_restore_(self, list values) except -1
    @cython.final
    @cython.locals(clone=SortedCollection)
    cdef _copy_(self)
    cdef inline CountedTree _checked_tree_(self)
    cdef inline bint _is_empty_(self) except -1
    cdef inline _key_of_(self, value)
    @cython.final
    @cython.locals(keys=list, values=list)
    cdef tuple _entries_(self, iterable)
    @cython.final
    cdef bint _finds_among_ties_(self, key, value, i64 start) except -1
    cdef bint _finds_(self, key, value, i64 start) except -1
    @cython.final
    @cython.locals(skip_low=bint, take_high=bint, iterator=SortedIterator)
    cdef SortedIterator _iterate_(self, low, high, inclusive, bint backward)
