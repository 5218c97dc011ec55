cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from .words cimport climb_words, combine_words, pair_words, scan_words

cdef plain(value)

@cython.final
cdef class Cells:
    cdef object op
    cdef int mode
    cdef bint fresh
    cdef i64 *words
    cdef list objects
    cdef i64 capacity

    cdef int resize(self, i64 capacity) except -1
    cdef int generalise(self) except -1
    cdef get(self, i64 cell)
    cdef take(self, i64 cell)
    cdef list read(self, i64 start, i64 stop)
    @cython.locals(number=i128)
    cdef int put(self, i64 cell, value) except -1
    cdef bint takes_floats(self) noexcept
    cdef inline int put_word(self, i64 cell, i64 value) except -1
    cdef int put_words(self, i64 cell, i64 step, Ints values) except -1
    cdef i64 load(self, values) except -1
    cdef export(self, i64 count, bint as_array)
    cdef int copy(self, i64 target, i64 source) except -1
    cdef int copy_from(self, i64 target, Cells other, i64 source) except -1
    cdef int copy_run(self, i64 target, i64 source, i64 count) except -1
    cdef int forget(self, i64 start, i64 stop) except -1
    cdef int combine(self, i64 target, i64 left, i64 right) except -1
    cdef int scan(self, i64 target, i64 source, i64 count, i64 step) except -1
    cdef int pair(self, i64 target, i64 left, i64 right, i64 count) except -1
    @cython.locals(right=i64)
    cdef int fold(self, i64 target, i64 start, i64 stop) except -1
    cdef int replace(self, i64 leaf, value, i64 apart, i64 scratch) except -1
