/* The C side of the primitives in lists.py, which says what each one means. */
#ifndef RANGEKIT_LISTS_H
#define RANGEKIT_LISTS_H

#include "machine.h"

#define rk_slots(list) (((PyListObject *)(list))->ob_item)
#define rk_places_of(list) ((rk_i64 *)rk_slots(list))
#define rk_resume_collector(paused) ((void)((paused) && PyGC_Enable()))

static inline void rk_prefetch_object(PyObject *list, rk_i64 at) {
    if (at < Py_SIZE(list)) __builtin_prefetch(rk_slots(list)[at]);
}

static inline PyObject *rk_with_capacity(PyObject *items, rk_i64 start, rk_i64 stop, rk_i64 capacity) {
    PyObject *list = PyList_New(capacity);
    if (!list) return NULL;
    for (rk_i64 i = start; i < stop; i++) {
        rk_prefetch_object(items, i + 16);
        rk_slots(list)[i - start] = Py_NewRef(rk_slots(items)[i]);
    }
    Py_SET_SIZE(list, stop - start);
    return list;
}

static inline void rk_insert_item(PyObject *list, rk_i64 at, PyObject *item) {
    rk_move(rk_slots(list), at + 1, rk_slots(list), at, Py_SIZE(list) - at);
    rk_slots(list)[at] = Py_NewRef(item);
    Py_SET_SIZE(list, Py_SIZE(list) + 1);
}

/* The items are released last, since that can run a finalizer or the collector. */
static inline void rk_remove_items(PyObject *list, rk_i64 start, rk_i64 stop) {
    PyObject *removed[stop - start + 1];
    for (rk_i64 i = start; i < stop; i++) removed[i - start] = rk_slots(list)[i];
    rk_move(rk_slots(list), start, rk_slots(list), stop, Py_SIZE(list) - stop);
    Py_SET_SIZE(list, Py_SIZE(list) - (stop - start));
    for (rk_i64 i = 0; i < stop - start; i++) Py_DECREF(removed[i]);
}

static inline void rk_move_tail(PyObject *target, PyObject *source, rk_i64 start) {
    rk_move(rk_slots(target), Py_SIZE(target), rk_slots(source), start, Py_SIZE(source) - start);
    Py_SET_SIZE(target, Py_SIZE(target) + Py_SIZE(source) - start);
    Py_SET_SIZE(source, start);
}

static inline PyObject *rk_untracked_if_plain(PyObject *tuple) {
    int plain = 1;
    for (rk_i64 i = 0; i < Py_SIZE(tuple); i++) plain &= !PyType_IS_GC(Py_TYPE(PyTuple_GET_ITEM(tuple, i)));
    if (plain) PyObject_GC_UnTrack(tuple);
    return Py_NewRef(tuple);
}

static inline PyObject *rk_dict_get(PyObject *table, PyObject *key, PyObject *otherwise) {
    PyObject *value = PyDict_GetItemWithError(table, key);
    return value ? Py_NewRef(value) : PyErr_Occurred() ? NULL : Py_NewRef(otherwise);
}

#endif
