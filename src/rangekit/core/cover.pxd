from .machine cimport *

cdef i64 nodes_between(i64 left, i64 right, i64 *out) noexcept
