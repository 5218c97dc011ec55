cimport cython
from ...core.machine cimport *
from ...core.addresses cimport class_version
from .instructions cimport execute
from .layout cimport Layout
from .routine cimport Routine

cdef inlined_void load_argument(i64 *registers, i64 at, i64 *words, i64 start, i64 count) noexcept

cdef class Program(Routine):
    cdef i64 *code
    cdef i64 *starts
    cdef i64 *words
    cdef i128 *wides
    cdef i64 shapes, credit
    cdef list entries, attributes, functions, classes
    cdef object tracer, absent

    cdef int restart(self, Layout first, Layout second) except -1
    cpdef install(self, i64 pair, i64 start)
    @cython.locals(pair=i64)
    cdef inline i64 pair_of(self, i64 first_tag, i64 second_tag) noexcept
    @cython.locals(start=i64)
    cdef bint learn(self, Layout first, Layout second, i64 first_tag, i64 second_tag) except -1
    @cython.locals(names=dict, version=i64)
    cdef bint is_current(self) except -1
    cdef bint run(self, i64 *out, i64 at, i64 *first, i64 i, i64 *second, i64 j, i64 length) noexcept
