from ._container cimport Container

cdef str full_repr(Container container, kind)
cdef str brief_repr(Container container, list head)
