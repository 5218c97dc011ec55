cimport cython
from ...core.machine cimport *
from .counted_tree cimport CountedTree, Node

ctypedef i128 *wide_row

ctypedef fused row:
    wide_row
    list

ctypedef fused quantity:
    i128
    object

@cython.locals(low=quantity, high=quantity, least=quantity, most=quantity)
cdef int run_over(row fold, row numbers, i64 start, i64 stop, bint leaf, quantity total) except -1

cdef class StepTree(CountedTree):
    cdef Node fold
    cdef bint small

    cdef int clear(self) except -1
    @cython.final
    cdef number(self, Node node, i64 i)
    @cython.final
    cdef int store(self, Node node, i64 i, number) except -1
    cdef int rescale(self, Node node, i64 height, shift, bint small) except -1
    cdef int convert(self, shift, bint small) except -1
    cdef inline int restart(self, Node node, i64 i, bint keep_sum) except -1
    @cython.locals(child=Node)
    cdef int summarise(self, Node parent, i64 slot, i64 height) except -1
    cdef value(self)
    cdef extreme(self, stop, bint highest)
    @cython.locals(leaf=Node)
    cdef int step(self, key, amount) except -1
    cdef int assign(self, start, stop, value) except -1
    cdef list values(self, i64 start, i64 stop)
    @cython.locals(passed=i64, count=i64, found=i64)
    cdef i64 find(self, Node node, i64 height, i64 start, goal, bint above) except -2
    @cython.locals(child=Node, total=object)
    cdef moment(self, Node node, i64 height, i64 stop, measure)
    cdef area(self, key, measure)
