/* The C side of the primitives in addresses.py, which says what each one means. */
#ifndef RANGEKIT_ADDRESSES_H
#define RANGEKIT_ADDRESSES_H

#include "machine.h"

#define rk_object(address) ((PyObject *)(intptr_t)(address))
#define rk_length_at(address) Py_SIZE(rk_object(address))
#define rk_item_at(address, index) ((intptr_t)PySequence_Fast_GET_ITEM(rk_object(address), index))
#define rk_class_version(cls) (((PyTypeObject *)(cls))->tp_version_tag)

static inline rk_i64 rk_kind_at(rk_i64 address) {
    PyObject *item = rk_object(address);
    if (PyLong_CheckExact(item)) {
        int overflow = 0;
        if (!rk_is_small(item)) PyLong_AsLongLongAndOverflow(item, &overflow);
        return overflow ? -1 : 0;
    }
    if (PyFloat_CheckExact(item)) return isnan(PyFloat_AS_DOUBLE(item)) ? -1 : 1;
    if (PyBool_Check(item)) return 2;
    return PyList_CheckExact(item) || PyTuple_CheckExact(item) ? 3 : -1;
}

static inline rk_i64 rk_word_at(rk_i64 address) {
    PyObject *item = rk_object(address);
    if (rk_is_small(item)) return rk_small_value(item);
    if (PyLong_Check(item)) return PyLong_AsLongLong(item);
    return PyFloat_CheckExact(item) ? rk_to_bits(PyFloat_AS_DOUBLE(item)) : address;
}

#endif
