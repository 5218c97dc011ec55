cimport cython
from ..core.machine cimport *
from ..core.values cimport plain
from ..engines.folds.operation cimport Operation
from ..engines.sequences.pieces cimport Piece, leaf_of
from ..engines.sequences.rope cimport Rope
from ..engines.sequences.rope_list cimport RopeList, checked_length
from .bases.attributes cimport attributes_of, give_attributes
from .bases.dense cimport plain_slice
from .bases.with_op cimport WithOp
from .bases.lifecycle cimport Search

cdef list new_list(i64 length)
cdef Piece piece_of(Rope shared, list items, i64 times)

@cython.collection_type("sequence")
cdef class FoldList(WithOp):
    cdef RopeList _list_
    cdef object _unchanged_

    cdef inline int _adopt_(self, RopeList rows, identity, unchanged) except -1
    cdef inline _convert_(self, value)
    @cython.locals(items=list)
    cdef inline list _converted_(self, values)
    cdef inline Piece _one_(self, value)
    cdef inline int _require_op_(self) except -1
    cdef inline int _splice_(self, i64 start, i64 stop, Piece new) except -1
    @cython.locals(other=FoldList)
    cdef inline Piece _piece_(self, values)
    cdef inline list _functions_(self)
    @cython.locals(clone=FoldList)
    cdef inline FoldList _derive_(self, Piece root)
    cdef inline int _replace_(self, index, Piece new, bint deleting) except -1
    cdef inline int _replace_one_(self, index, Piece new) except -1
    cdef inline int _extend_(self, Piece new) except -1
    cdef inline i64 _search_(self, i64 origin, predicate, bint forward) except -1

cdef copies_of(FoldList model, value, count)
