cimport cython
from ...core.machine cimport *
from ...core.lists cimport dict_delete, dict_get, dict_set, dict_size
from .dense cimport plain_slice
from .keyed cimport ABSENT, ends_of, remove_ranks
from .sorted_collection cimport SortedCollection

@cython.final
cdef class SetTable:
    cdef set members

cdef set set_in(SetTable table)
cdef look_up(table, member)
cdef value_of(table, member)
cdef i64 size_of(table) except -1
cdef int put_member(table, member, value) except -1
cdef int drop_member(table, member) except -1
cdef insert_member(SortedCollection order, table, member, value, bint replace)
cdef int seek_member(SortedCollection order, key, member) except -1
cdef remove_at_cursor(SortedCollection order, table)
cdef remove_member(SortedCollection order, table, member)
cdef tuple remove_rank(SortedCollection order, table, index)
cdef dict drop_members(SortedCollection order, table, list members)
cdef int merge_into(table, dict items) except -1
@cython.locals(first=i64, last=i64, step=i64)
cdef int remove_slice(SortedCollection order, table, index) except -1
