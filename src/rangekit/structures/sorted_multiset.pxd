cimport cython
from ..core.machine cimport *
from ..engines.ordered.btree cimport KeyTree
from ._container cimport Container
from ..core.ints cimport Ints, as_position, as_word, gather_words
from ..engines.ordered.members cimport Members

cdef class SortedMultiset(Container):
    cdef Members _members

    cdef inline KeyTree _sorted(self)
    @cython.final
    cdef int _defer(self, i64 value) except -1
    @cython.final
    cdef int _update(self, Ints values) except -1
    cdef inline bint _remove(self, i128 value) except -1
    cdef inline i64 _rank(self, i128 value) except -1
    @cython.final
    cdef int _shift(self, i128 amount) except -1
    @cython.final
    cdef i128 _distance_to_multiples(self, i128 period) except FAILED
