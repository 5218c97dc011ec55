cimport cython
from ...core.machine cimport *
from .bridges cimport BridgeTree
from ...core.ints cimport Ints
from .ramp_tree cimport ramp_node

@cython.final
@cython.no_gc
cdef class KineticTree(BridgeTree):
    cdef i64 credit

    @cython.locals(up=i64, down=i64, closer=bint)
    cdef vector_void repair_leaf(self, i64 leaf, i64 slope, i64 base) noexcept
    @cython.locals(up=i64, down=i64, left_holds=bint, right_holds=bint)
    cdef vector_void repair(self, i64 node, i64 slope, i64 base) noexcept
    @cython.locals(up=i64, down=i64)
    cdef void follow_bridge(self, i64 node, i64 slope, i64 base) noexcept
    cdef i64 leader(self, i64 start, i64 stop) noexcept
    @cython.locals(first=i64, inside=i64, best=i64)
    cdef inline inlined_i64 part_top(self, i64 start, i64 stop, i64 slope, i64 base) noexcept
    cdef vector_i64 top(self, i64 start, i64 stop) noexcept
