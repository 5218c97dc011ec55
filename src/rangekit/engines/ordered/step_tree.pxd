cimport cython
from ...core.machine cimport *
from .cursor cimport Cursor, Node
from .entries cimport Entries
from .summary_tree cimport SummaryTree

ctypedef i128 *wide_row

ctypedef fused step_row:
    wide_row
    list

ctypedef fused step_number:
    i128
    object

@cython.locals(low=step_number, high=step_number, least=step_number, most=step_number)
cdef int run_over(step_row fold, step_row numbers, i64 start, i64 stop, bint leaf, step_number total) except -1

cdef class StepTree(SummaryTree):
    cdef Node fold
    cdef list log
    cdef bint small, has_zeros

    @cython.locals(i=i64)
    cdef inline int copy_numbers(self, Node target, i64 at, Node source, i64 start, i64 count) except -1
    @cython.locals(each=i64)
    cdef int move_summaries(self, Node target, i64 at, Node source, i64 start, i64 count) except -1
    @cython.final
    cdef number(self, Node node, i64 i)
    cdef inline int store(self, Node node, i64 i, number) except -1
    @cython.locals(slot=i64)
    cdef list steps(self, i64 start, i64 stop)
    cdef int rebuild(self, shift, bint small) except -1
    @cython.locals(slot=i64)
    cdef int fill(self, list steps) except -1
    cdef inline int restart(self, Node node, i64 i, bint keep_sum) except -1
    cdef value(self)
    cdef extreme(self, start, stop, bint highest)
    cdef int change_step(self, key, point, amount, bint adding) except -1
    cdef int drop_zeros(self) except -1
    cdef inline bint is_zero(self, Node leaf) except -1
    cdef int assign(self, start, stop, first, last, value) except -1
    cdef list values(self, i64 start, i64 stop)
    @cython.locals(each=i64, first=i64, slot=i64)
    cdef i64 search(self, Node node, i64 start, i64 stop, goal, bint above, bint back) except -2
    @cython.locals(total=object)
    cdef moment(self, Node node, i64 stop, measure)
    cdef area(self, key, measure)
