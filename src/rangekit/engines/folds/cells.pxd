cimport cython
from ...core.machine cimport *
from ...core.batches cimport holds_floats, sized
from ...core.values cimport plain
from ..translate.layout cimport ONE_FLOAT, ONE_INTEGER, Layout, layout_of
from ..translate.routine cimport Routine
from .operation cimport Operation
from .words cimport combine_words, pair_words, reduce_words, scan_words

cdef object UNUSED

@cython.final
cdef class Cells:
    cdef Operation operation
    cdef object function
    cdef Layout layout
    cdef int kernel
    cdef bint blank, real
    cdef i64 *words
    cdef list objects
    cdef i64 capacity, width, calls

    cdef Cells empty_like(self, i64 capacity, bint alike)
    cdef bint holds_numbers(self) noexcept
    cdef int resize(self, i64 capacity) except -1
    cdef i64 adopt(self, Layout layout) except -2
    cdef int generalise(self) except -1
    cdef int choose_layout(self, Layout layout) except -1
    cdef sample(self)
    cdef get(self, i64 cell)
    cdef take(self, i64 cell)
    cdef list read(self, i64 start, i64 stop)
    cdef int put(self, i64 cell, value) except -1
    cdef i64 load(self, values) except -1
    @cython.locals(floats=bint, layout=Layout, gap=i64)
    cdef bint load_array(self, values) except -1
    cdef export(self, i64 start, i64 stop, bint as_array)
    cdef int copy(self, i64 target, i64 source) except -1
    cdef int copy_from(self, i64 target, Cells other, i64 source) except -1
    cdef int copy_spaced(self, Cells other, i64 source, i64 step) except -1
    @cython.locals(i=i64)
    cdef int copy_run(self, i64 target, i64 source, i64 count) except -1
    cdef int forget(self, i64 start, i64 stop) except -1
    cdef int combine(self, i64 target, i64 left, i64 right) except -1
    cdef bint combine_natively(self, i64 target, i64 left, i64 right) noexcept
    cdef extended(self, i64 scratch, fold, i64 cell, bint forward)
    cdef int scan(self, i64 target, i64 source, i64 count, i64 step) except -1
    cdef int absorb(self, i64 target, i64 source, i64 count, bint begun) except -1
    cdef bint commute(self, i64 start, i64 stop) except -1
    cdef int pair(self, i64 target, i64 left, i64 right, i64 count) except -1

@cython.locals(found=i64)
cdef vector_i64 first_nan(i64 *words, i64 count) noexcept
