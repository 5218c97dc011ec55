cimport cython
from ..core.machine cimport *
from ..core.batches cimport same_length
from ..core.coordinates cimport ANY_KIND, NUMBER_KIND, Span, key_array, listed_points
from ..core.intervals cimport (
    IntervalBatch, as_interval, as_queries, as_query, as_single, as_triple, field_of, is_untimed,
    joint_kind,
)
from ..core.lists cimport prefetch_object
from ..engines.ordered.interval_tree cimport IntervalTree
from .bases.dense cimport Dense

cdef class IntervalList(Dense):
    cdef IntervalTree _tree_
    cdef str _kind_

    cdef inline str _line_(self)
    cdef inline list _keys_of_(self, list intervals)
    cdef inline _discard_(self, start, stop, value)
    cdef inline list _search_(self, Span span, bint closed, bint inside)
    @cython.locals(span=Span)
    cdef inline list _counts_(self, list spans)
    cdef inline _known_columns_(self)
    cdef inline _new_columns_(self)
    cdef inline tuple _columns_(self, lows, highs)
    @cython.locals(span=Span, row=object, unchecked=bint)
    cdef inline tuple _join_(self, list spans, bint closed)
    cdef inline tuple _joined_(self, list spans, bint closed, bint as_arrays)

cdef bint hold_arrays(IntervalList container, starts, stops, values) except -1
cdef int add_batch(IntervalList container, IntervalBatch batch) except -1
