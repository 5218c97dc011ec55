cimport cython
from ..core.machine cimport *
from ..core.coordinates cimport ANY_KIND, OTHER_KIND, Span
from ..core.intervals cimport (
    IntervalBatch, as_interval, as_queries, as_query, as_single, as_triple, is_untimed, joint_kind,
)
from ..engines.ordered.arranging cimport arranged
from ..engines.ordered.interval_tree cimport IntervalTree
from ._dense cimport Dense

cdef class IntervalList(Dense):
    cdef IntervalTree _tree_
    cdef str _kind_

    cdef inline str _line_(self)
    cdef inline _discard_(self, start, stop, value)
    cdef inline list _search_(self, Span span, bint closed, bint inside)
    @cython.locals(span=Span)
    cdef inline list _counts_(self, list spans)
    @cython.locals(span=Span, rows=list, row=i64, first=i64, unchecked=bint)
    cdef inline list _join_(self, list spans, list firsts, list counts)

cdef int add_batch(IntervalList container, IntervalBatch batch) except -1
cdef int require_room(overlaps) except -1
