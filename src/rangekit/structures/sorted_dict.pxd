cimport cython
from ..core.machine cimport *
from ..core.lists cimport dict_get, dict_set, dict_size
from ..engines.ordered.arranging cimport add_all
from .bases.attributes cimport attributes_of, give_attributes
from .bases.container cimport PICKLE_FORMAT, checked_state
from .bases.hashed cimport insert_member, remove_member, remove_rank, remove_slice, value_of
from .bases.keyed cimport ABSENT
from .bases.dense cimport plain_slice
from .bases.reprs cimport is_readable, pairs_repr, unusable_repr
from .bases.sorted_collection cimport SortedCollection, restored_key

cdef dict pairs_of(items, dict more)

cdef class SortedDict(dict):
    cdef SortedCollection _order_
    cdef object __weakref__

    @cython.locals(order=SortedCollection)
    cdef SortedCollection _start_(self, key)
    cdef int _build_(self, key, items, dict more) except -1
    cdef inline SortedCollection _sorted_(self)
    cdef inline bint _has_order_(self) except -1
    cdef int _add_all_(self, dict pairs, dict replaced, list keys, list members) except -1
    @cython.locals(clone=SortedDict)
    cdef _copy_(self)
    @cython.locals(clone=SortedDict)
    cdef _merged_over_(self, other)
    cdef dict _options_(self)

cdef list items_of_dict(SortedDict mapping)
