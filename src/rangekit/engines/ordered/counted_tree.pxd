cimport cython
from ...core.machine cimport *
from ...core.engine cimport Engine
from ...core.lists cimport (
    insert_item, move_tail, pause_collector, places_of, remove_items, resume_collector,
    with_capacity,
)
from .cursor cimport Cursor, Node
from .entries cimport Entries
from .hints cimport NO_HINTS, Hints
from .journal cimport Journal

cdef class CountedTree(Engine):
    cdef Node root
    cdef Cursor cursor
    cdef Hints hints
    cdef short width, fan
    cdef char paired, starts_small
    cdef object weak_journal

    cdef int on_create(self, Node node) except -1
    cdef int on_move(self, Node target, i64 at, Node source, i64 start, i64 count) except -1
    cdef int on_shrink(self, Node node, i64 old_size) except -1
    cdef int on_drop(self, Node node) except -1
    cdef int on_change(self) except -1

    @cython.final
    cdef int start(self, bint paired) except -1
    @cython.final
    @cython.locals(journal=Journal)
    cdef Journal journal(self)
    @cython.final
    cdef Journal open_journal(self)
    @cython.final
    cdef int record(self, i64 count) except -1
    @cython.final
    @cython.locals(capacity=i64)
    cdef Node new_node(self, list keys, list items, i64 start, i64 stop, i64 height, bint small)
    @cython.final
    @cython.locals(paired=bint)
    cdef int house(self, Node node, list keys, list items, i64 start, i64 room) except -1
    cdef int clear(self) except -1
    @cython.final
    cdef Node new_root(self, Entries entries, Node original)
    @cython.final
    @cython.locals(small=bint)
    cdef int load(self, Entries entries) except -1
    @cython.final
    @cython.locals(keys=list, items=list, node=Node, nodes=list, height=i64, parts=i64, start=i64, slot=i64, stop=i64, small=bint)
    cdef Node build(self, Entries entries)
    @cython.final
    cdef int copy_from(self, CountedTree other) except -1
    @cython.final
    @cython.locals(items=list, small=bint)
    cdef Node copy_of(self, Node original)
    @cython.final
    cdef Node seek(self, key, bint after)
    @cython.final
    cdef bint find(self, key) except -1
    @cython.final
    cdef Node go(self, i64 rank)
    @cython.final
    cdef i64 bisect(self, key, bint after) except -1
    @cython.final
    cdef object at(self, i64 rank, bint item)
    cdef inline object entry(self, bint item)
    @cython.final
    @cython.locals(count=i64, found=list, entries=list)
    cdef list read(self, i64 start, i64 stop, bint items)
    cdef inline int shift(self, Node target, i64 at, Node source, i64 start, i64 count) except -1
    cdef inline int move_entries(self, Node target, Node source, i64 start) except -1
    cdef inline int insert_entry(self, Node node, i64 slot, key, item) except -1
    cdef inline int remove_entries(self, Node node, i64 start, i64 stop) except -1
    @cython.final
    @cython.locals(height=i64)
    cdef int split(self) except -1
    @cython.final
    @cython.locals(hints=Hints)
    cdef int outgrow(self) except -1
    @cython.final
    cdef Node insert(self, key, item)
    @cython.final
    cdef int insert_at(self, i64 rank, key, item) except -1
    @cython.final
    @cython.locals(sparse=bint)
    cdef int remove(self, i64 count) except -1
    @cython.final
    @cython.locals(room=i64)
    cdef int rebalance(self, Node parent, i64 slot) except -1
    @cython.final
    cdef int merge(self, Node parent, i64 slot) except -1
    @cython.final
    @cython.locals(count=i64)
    cdef int remove_range(self, i64 start, i64 stop) except -1

cdef int copy_last_key(Node parent, i64 slot) except -1
@cython.locals(count=i64, i=i64)
cdef int describe_child(Node parent, i64 slot) except -1
cdef int write_hints(Node node, Hints hints) except -1
