from ._container cimport Container

cdef bint enter_repr(container) except -1
cdef int leave_repr(container) except -1
cdef str full_repr(Container container, kind)
cdef str brief_repr(Container container, list head)
