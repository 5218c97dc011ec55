from .machine cimport i64

cdef extern from "addresses.h":
    i64 length_at "rk_length_at"(i64 address)
    i64 item_at "rk_item_at"(i64 address, i64 index)
    i64 kind_at "rk_kind_at"(i64 address)
    i64 word_at "rk_word_at"(i64 address)
    i64 class_version "rk_class_version"(object cls)
