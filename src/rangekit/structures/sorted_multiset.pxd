cimport cython
from ..core.machine cimport *
from ..core.batches cimport export, gather_words
from ..core.ints cimport Ints, refuse_overflow
from ..core.values cimport as_exact, as_doubled, as_word
from ..engines.multiset.btree cimport KeyTree
from ..engines.multiset.members cimport Members
from .bases.iteration cimport PageIterator
from .bases.dense cimport Dense, plain_slice

cdef str FLOAT_MEMBERS

cdef class SortedMultiset(Dense):
    cdef Members _members_

    cdef inline KeyTree _sorted_(self)
    cdef inline int _changed_(self) except -1
    cdef inline _export_(self, i64 start, i64 stop, bint as_array)
    @cython.locals(found=bint)
    cdef inline bint _remove_(self, i128 doubled) except -1
    cdef inline i64 _below_(self, i128 doubled) except -1
    cdef inline _nearest_(self, i128 doubled, bint down)
