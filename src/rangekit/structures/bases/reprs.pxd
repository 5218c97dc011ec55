from .container cimport Container

cdef str unusable_repr(container)
cdef str pairs_repr(list pairs)
cdef bint is_readable(Container container) except -1
cdef str brief_repr(Container container, list head)
