"""NumPy's ufuncs as operations. On two Python numbers they must neither wrap nor round."""

from __future__ import annotations

from _operator import add, and_, mul, or_, xor  # `operator` is slow to import
from math import gcd

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MEANINGS: dict[str, Callable[[Any, Any], Any]] = {
    "add": add,
    "bitwise_and": and_,
    "bitwise_or": or_,
    "bitwise_xor": xor,
    "fmax": max,
    "fmin": min,
    "gcd": gcd,
    "maximum": max,
    "minimum": min,
    "multiply": mul,
}


class ExactUfunc:
    """Calls `meaning`, if there is one, on two numbers; and the ufunc on anything else."""

    def __init__(self, ufunc: Any) -> None:
        self.ufunc = ufunc
        self.meaning = MEANINGS.get(ufunc.__name__)
        self.wraps = "OO->O" in ufunc.types and "qq->q" in ufunc.types

    def __call__(self, left: Any, right: Any) -> Any:
        if isinstance(left, (int, float)) and isinstance(right, (int, float)):
            if self.meaning is not None:
                return self.meaning(left, right)
            if self.wraps and isinstance(left, int) and isinstance(right, int):
                return self.ufunc(left, right, dtype=object)
        return self.ufunc(left, right)
