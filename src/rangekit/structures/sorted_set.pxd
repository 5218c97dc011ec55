cimport cython
from ..core.machine cimport *
from ..engines.ordered.arranging cimport add_all, arranged
from ._attributes cimport attributes_of, give_attributes
from ._hashed cimport (
    ABSENT, SetTable, insert_member, remove_member, remove_rank, remove_slice, seek_member
)
from ._repr cimport full_repr
from ._sorted cimport SortedCollection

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
    cdef int _add_all_(self, set added, list keys, list items) except -1
    cdef int _remove_all_(self, list keys, list members) except -1
    cdef _compare_(self, other, test)

@cython.locals(other=SortedSet)
cdef members_of(values)
