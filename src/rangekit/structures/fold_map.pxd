cimport cython
from ..core.machine cimport *
from ..core.keys cimport as_key, by_instant
from ..engines.ordered.entries cimport Entries
from ..core.values cimport plain
from ..engines.folds.operation cimport Operation
from ..engines.ordered.arranging cimport arranged
from ..engines.ordered.map_tree cimport MapTree, is_same_key, refuse_unordered
from .bases.container cimport Container
from .bases.iteration cimport PageIterator
from .bases.with_op cimport empty_fold, fold_options, restorable
from .bases.lifecycle cimport Search
from .bases.keyed cimport ABSENT, nearest, rank_of, iterate_between

@cython.locals(keys=list)
cdef tuple split_pairs(items)
cdef as_bound_key(key)
@cython.locals(keys=list, paired=bint, size=i64)
cdef tuple distinct_entries(list given, list values)

@cython.collection_type("mapping")
cdef class FoldMap(Container):
    cdef MapTree _tree_
    cdef object _identity_
    cdef i64 _keys_version_

    @cython.locals(clone=FoldMap)
    cdef int _copy_into_(self, blank) except -1
    cdef inline int _hold_(self, Operation operation, Entries entries, list values) except -1
    cdef inline MapTree _checked_tree_(self)
    cdef inline int _commit_keys_(self) except -1
    cdef inline bint _has_(self, key) except -1
    cdef inline tuple _get_(self, key, bint removing)
    cdef inline _set_(self, key, value, bint replacing)
    cdef inline tuple _item_at_(self, index, bint removing)
    @cython.locals(start=i64, stop=i64)
    cdef inline i64 _drop_(self, low, high) except -1

cpdef iterate_all(FoldMap mapping, int part, bint backward)
cdef list all_items(FoldMap mapping)
cdef tuple sorted_contents(FoldMap mapping)
