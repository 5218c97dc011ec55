cimport cython
from ...core.machine cimport *
from ...core.engine cimport Engine
from .thread_lock cimport ThreadLock

cdef class Lifecycle(ThreadLock):
    cdef i64 _size_, _version_
    cdef int _state_, _searches_
    cdef Engine _engine_
    cdef object __weakref__

    cdef inline int _begin_init_(self) except -1
    cdef inline int _set_engine_(self, Engine engine) except -1
    cdef inline int _end_init_(self, i64 size) except -1
    cdef inline int _require_init_(self) except -1
    @cython.final
    cdef int _refuse_(self) except -1
    cdef inline int _acquire_(self) except -1
    cdef inline int _begin_(self) except -1
    cdef inline int _commit_(self, bint changed=*) except -1
    @cython.locals(state=int)
    cdef inline int _release_(self, bint raised) except -1
    cdef inline int _unlock_(self, int state) except -1

@cython.final
cdef class Search:
    cdef Lifecycle container
    cdef object predicate
    cdef bint locked
