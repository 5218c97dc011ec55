cimport cython
from ..core.machine cimport *
from ..engines.ordered.arranging cimport add_all
from .bases.attributes cimport attributes_of, give_attributes
from .bases.hashed cimport (
    SetTable, drop_members, insert_member, merge_into, remove_member, remove_rank, remove_slice,
    seek_member,
)
from .bases.keyed cimport ABSENT
from .bases.sorted_collection cimport SortedCollection, restored_key

@cython.collection_type("sequence")
cdef class SortedSet(SortedCollection):
    cdef SetTable _table_

    cdef int _fill_(self, members) except -1
    @cython.locals(clone=SortedSet)
    cdef _derive_(self, set members)
    cdef inline SetTable _checked_table_(self)
    cdef inline set _members_(self)
    @cython.locals(clone=SortedSet)
    cdef _copy_set_(self)
    cdef int _change_(self, plan) except -1
    cdef list _ranks_(self, list keys, list members)
    cdef list _ranks_by_hash_(self, set members)
    @cython.locals(rank=i64, shift=i64)
    cdef int _exchange_(self, set added, list keys, list items, list ranks) except -1
    cdef _ask_(self, method, tuple iterables)
    cdef _compare_(self, other, test)

@cython.locals(other=SortedSet)
cdef members_of(values)
cdef set set_of(tuple iterables)
