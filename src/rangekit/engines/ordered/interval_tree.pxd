cimport cython
from ...core.machine cimport *
from ...core.coordinates cimport Span
from ...core.lists cimport prefetch_object, untracked_if_plain
from .arranging cimport add_all
from .counted_tree cimport CountedTree
from .cursor cimport Node
from .entries cimport Entries
from .hints cimport number_hint
from .summary_tree cimport SummaryTree

cdef bint surely_less(i64 hint, i64 other) noexcept
cdef tuple by_stop_key(tuple key)
cdef list by_stop_keys(list keys)
cdef bint is_empty(Span span) except -1
cdef bint lies_within(tuple key, Span span) except -1

@cython.final
cdef class IntervalTree(SummaryTree):
    cdef CountedTree by_stop
    cdef object columns
    cdef bint unbuilt

    cdef int defer(self, columns) except -1
    @cython.locals(starts=list, stops=list, values=list, keys=list, intervals=list)
    cdef int build_deferred(self) except -1
    cdef inline i64 *stop_hints(self, Node node) noexcept
    cdef inline i64 hint_of(self, point) except? -1
    cdef inline stop_at(self, Node node, i64 slot)
    @cython.locals(best=i64, hints=p_i64)
    cdef i64 greatest(self, Node node) except -1
    cdef int add(self, tuple key, interval) except -1
    cdef int update(self, list keys, list intervals) except -1
    cdef bint locate(self, tuple key, value) except -1
    cdef remove_located(self)
    cdef CountedTree stops(self)
    cdef i64 count(self, Span span) except? -1
    cdef before(self, point)
    cdef after(self, point)
    @cython.locals(low=i64, high=i64)
    cdef int search(self, Span span, bint closed, bint inside, list found) except -1
    cdef inline bint starts_late(self, Node node, i64 slot, Span span, i64 high, bint closed) except -1
    cdef inline bint stops_early(self, Node node, i64 slot, Span span, i64 low) except -1
    cdef int collect(
        self, Node node, Span span, i64 low, i64 high, bint closed, bint inside, list found
    ) except -1
