cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ...core.keys cimport by_instant
from ...core.lists cimport with_capacity
from ..folds.cells cimport Cells
from ..folds.fold_engine cimport FoldEngine
from ..folds.operation cimport Operation
from .cursor cimport Node
from .entries cimport Entries
from .summary_tree cimport SummaryTree

cdef object NEW_KEY

cdef bint is_same_key(first, second) except -1
cdef int refuse_unordered(first, second) except -1

@cython.final
cdef class MapTree(SummaryTree):
    cdef FoldEngine engine
    cdef Cells cells
    cdef Ints free, ranks
    cdef list old_values
    cdef object safe_type
    cdef i64 used
    cdef bint begun

    cdef int hold(self, Operation operation, Entries entries, list values) except -1
    cdef list values(self, i64 start, i64 stop)
    cdef int copy_keys(self, Node node) except -1
    cdef i64 put_values(self, Node node, list values, i64 done) except -1
    cdef int put_value(self, i64 cell, value) except -1
    cdef int check_folds(self) except -1
    cdef i64 cell(self) except -1
    cdef value(self)
    cdef int reserve_log(self, i64 count) except -1
    cdef int put(self, given, value, bint logging) except -1
    cdef int put_all(self, list keys, list values) except -1
    cdef bint has_key(self, key, bint inserting) except -1
    cdef bint is_sparse(self) noexcept
    cdef int give_back_memory(self) except -1
    @cython.locals(slot=i64)
    cdef int pack(self, Node node, i64 limit) except -1
    cdef bint fold(self, low, high) except -1
    @cython.locals(passed=i64, slot=i64, first=i64)
    cdef i64 search(self, Node node, i64 size, i64 start, i64 stop, accepts, list fold, bint back) except -2
