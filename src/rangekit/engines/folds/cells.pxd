cimport cython
from ...core.machine cimport *
from ...core.batches cimport are_words
from ..translate.layout cimport ONE_FLOAT
from .operation cimport Operation
from .storage cimport Storage
from .words cimport combine_words, pair_words, reduce_words, scan_words

@cython.final
cdef class Cells(Storage):
    cdef Cells empty_like(self, i64 capacity, bint alike)
    cdef i64 result(self, i64 cell) noexcept
    cdef i64 joined(self, i64 scratch, i64 left, i64 right) except -1
    cdef int store(self, i64 cell, i64 result) except -1
    cdef int combine(self, i64 target, i64 left, i64 right) except -1
    cdef int combine_slowly(self, i64 target, i64 left, i64 right) except -1
    cdef inline bint combine_natively(self, i64 target, i64 left, i64 right) noexcept
    @cython.locals(left_whole=bint, right_whole=bint, x=double, y=double, chosen=i64)
    cdef bint combine_numbers(self, i64 target, i64 left, i64 right) noexcept
    cdef extended(self, i64 scratch, fold, i64 cell, bint forward)
    cdef int scan(self, i64 target, i64 source, i64 count, i64 step) except -1
    cdef int absorb(self, i64 target, i64 source, i64 count, bint begun) except -1
    cdef bint commute(self, i64 start, i64 stop) except -1
    cdef int pair(self, i64 target, i64 left, i64 right, i64 count) except -1
