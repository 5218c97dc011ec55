"""Giving Cython's own integers 64 bits on every system.

Cython infers C's `long` for a variable that starts from a literal, and may choose it for arithmetic
on our `i64`. On Windows a `long` has 32 bits. Every system gets the same C, so that all test it.
"""

import re

REPLACEMENTS = {
    r"^  long (?=__pyx_[vt]_)": "  int64_t ",
    r"= __Pyx_PyLong_From_long\((?=.*__pyx_[vt]_)": "= PyLong_FromLongLong(",
    r"= __Pyx_PyLong_As_long\((?=__pyx_[vt]_)": "= PyLong_AsLongLong(",
    r"\blabs\((?=.*__pyx_[vt]_)": "llabs(",
}


def widen(path):
    """Rewrite a generated C file, unless that has been done."""
    text = before = path.read_text(encoding="utf-8")
    for pattern, replacement in REPLACEMENTS.items():
        text = re.sub(pattern, replacement, text, flags=re.M)
    if text != before:
        path.write_text(text, encoding="utf-8")
