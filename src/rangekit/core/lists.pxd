from .machine cimport i64

cdef extern from "lists.h":
    list with_capacity "rk_with_capacity"(list items, i64 start, i64 stop, i64 capacity)
    void insert_item "rk_insert_item"(list items, i64 at, object item)
    void remove_items "rk_remove_items"(list items, i64 start, i64 stop)
    void move_tail "rk_move_tail"(list target, list source, i64 start)
    i64 *places_of "rk_places_of"(list items)
    bint pause_collector "PyGC_Disable"()
    void resume_collector "rk_resume_collector"(bint paused)
    tuple untracked_if_plain "rk_untracked_if_plain"(tuple items)
    i64 dict_size "PyDict_GET_SIZE"(object table)
    object dict_get "rk_dict_get"(object table, object key, object default)
    int dict_set "PyDict_SetItem"(object table, object key, object value) except -1
    int dict_delete "PyDict_DelItem"(object table, object key) except -1
    void prefetch_object "rk_prefetch_object"(object items, i64 at)
