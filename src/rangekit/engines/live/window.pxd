cimport cython
from libc.math cimport fabs
from ...core.machine cimport *
from ...core.engine cimport Engine
from ..moving.rounding cimport between, exact_quantile, place_of
from ..ordered.arranging cimport add_all
from ..ordered.counted_tree cimport CountedTree
from ..ordered.cursor cimport Node
from .ring cimport Ring
from .totals cimport Totals

@cython.locals(real=double)
cdef inline bint is_gap(value) except -1
@cython.locals(left=double, right=double)
cdef inline bint is_less(first, second) except -1
cdef inline int enqueue(Ring queue, value, bint highest) except -1
cdef inline int dequeue(Ring queue, value) except -1

@cython.final
cdef class Window(Engine):
    cdef Ring values, times, lows, highs
    cdef Totals totals
    cdef CountedTree tree
    cdef dict copies
    cdef object now
    cdef i64 committed, present, fractional, floats
    cdef bint counted

    @cython.locals(values=Ring, times=Ring)
    cdef int begin(self, bint timed) except -1
    cdef int forget(self) except -1
    cdef inline int push(self, value, key) except -1
    @cython.locals(values=Ring, position=i64)
    cdef inline int slide(self, i64 start, i64 stop, now) except -1
    cdef inline int tally(self, value, i64 sign) except -1
    cdef inline int enter(self, value) except -1
    cdef inline int leave(self, value) except -1
    cdef list members(self)
    cdef inline i64 count(self) except -1
    @cython.locals(largest=double, totals=Totals)
    cdef inline Totals summed(self)
    @cython.locals(queue=Ring)
    cdef inline extreme(self, bint highest)
    @cython.locals(tree=CountedTree)
    cdef CountedTree ordered(self)
    @cython.locals(tree=CountedTree, leaf=Node, slot=i64, place=double)
    cdef quantile(self, double q, int method)
    @cython.locals(tree=CountedTree)
    cdef double rank(self) except? -1
    @cython.locals(copies=dict)
    cdef i64 distinct(self) except -1
