"""NumPy's arrays, of any number of dimensions, masked or not."""

from __future__ import annotations

from math import nan
from sys import modules

from ..core.flags import TYPE_CHECKING
from .arrays import is_array, is_masked, to_array
from .column import WHOLE
from .source import COUNTS, Source

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SHORT = 4096  # series below this length cost less when they are run as one


def numpy_source(data: Any) -> Source | None:
    """Return the source of an array."""
    if not is_array(data):
        return None
    return NumpySource(data if is_masked(data) else modules["numpy"].asarray(data))


def as_results(found: Any, kind: str) -> Any:
    """Return results as an array of floats or counts; a fold's as objects, unless floats do."""
    numpy = modules["numpy"]
    if type(found) is not list:
        return found.astype("int64") if kind == COUNTS and not numpy.isnan(found).any() else found
    if all(type(x) is float or (type(x) is int and abs(x) <= WHOLE) for x in found):
        return numpy.array(found, "float64")
    return to_array([*found, None])[:-1]


class NumpySource(Source):
    """An array."""

    is_array = True

    def array(self) -> Any:
        return self.data if self.data.dtype.kind in "biufmM" else None

    def unmasked(self) -> Any:
        """Return the array without its mask."""
        return modules["numpy"].asarray(self.data) if self.data.ndim else self.data

    def items(self) -> list[Any]:
        return list(self.data) if self.data.dtype.kind in "mM" else self.data.tolist()

    def first_gap(self) -> int:
        if not is_masked(self.data) or not self.data.ndim:
            return -1
        gaps = modules["numpy"].ma.getmaskarray(self.data).nonzero()[0]
        return int(gaps[0]) if len(gaps) else -1

    def split(self, axis: int, stack: bool) -> list[Source]:
        if self.data.ndim == 1 and axis == 0:
            self.size = len(self.data)
            return [self]
        if not self.data.ndim:
            raise ValueError("the values must have a dimension")
        numpy = modules["numpy"]
        rows = numpy.moveaxis(self.data, axis, -1)
        self.axis = axis
        self.shape = rows.shape[:-1]
        self.size = rows.shape[-1]
        if stack and self.size < SHORT and rows.size and rows.dtype.kind in "biuf":
            self.copies = rows.size // self.size
            return [NumpySource(rows.reshape(-1))]
        return [NumpySource(rows[place]) for place in numpy.ndindex(self.shape)]

    def output(self, count: int) -> Any:
        return modules["numpy"].empty(count)

    def wrap(self, found: Any, kind: str, nulls: Callable[[], Any]) -> Any:
        return as_results(found, kind)

    def take(self, rows: Any) -> Any:
        found = self.unmasked()[rows]
        found[rows < 0] = nan if found.dtype.kind == "O" else "NaT"
        return found

    def assemble(self, results: list[Any], step: int) -> Any:
        if not self.shape:
            return results[0]
        numpy = modules["numpy"]
        if self.copies > 1:
            block = numpy.ascontiguousarray(results[0].reshape(-1, self.size)[:, ::step])
        else:
            block = numpy.array(results)
        shape = (*self.shape, len(range(0, self.size, step)))
        return numpy.moveaxis(block.reshape(shape), -1, self.axis)
