"""Arrow's arrays, chunked or not. Results for them are lists."""

from __future__ import annotations

from sys import modules

from ..core.flags import TYPE_CHECKING
from .arrays import array_codes, with_gaps
from .source import Source

if TYPE_CHECKING:
    from typing import Any


def pyarrow_source(data: Any) -> Source | None:
    """Return the source of an array."""
    arrow = modules["pyarrow"]
    return ArrowSource(data) if isinstance(data, (arrow.Array, arrow.ChunkedArray)) else None


class ArrowSource(Source):
    """An array."""

    def array(self) -> Any:
        arrow, data = modules["pyarrow"], self.data
        types, kind = arrow.types, data.type
        if not modules.get("numpy"):
            return None
        if types.is_date(kind):
            data = data.cast(arrow.date32())
        elif types.is_integer(kind) or types.is_boolean(kind):
            if data.null_count:  # which would turn them into floats
                filled = data.fill_null(False if types.is_boolean(kind) else 0)
                return with_gaps(modules["numpy"].asarray(filled), self.gaps())
        elif not (types.is_floating(kind) or types.is_timestamp(kind) or types.is_duration(kind)):
            return None
        return modules["numpy"].asarray(data)

    def gaps(self) -> Any:
        """Return the rows that are null."""
        return modules["numpy"].flatnonzero(self.data.is_null())

    def is_zoned(self) -> bool:
        return getattr(self.data.type, "tz", None) is not None

    def items(self) -> list[Any]:
        arrow, data = modules["pyarrow"], self.data
        if arrow.types.is_time64(data.type):
            data = data.cast(arrow.time64("us"))  # it raises rather than drop nanoseconds
        return data.to_pylist()  # type: ignore[no-any-return]

    def first_gap(self) -> int:
        return self.data.is_null().index(True).as_py() if self.data.null_count else -1

    def codes(self) -> tuple[Any, int] | None:
        arrow, data, array = modules["pyarrow"], self.data, self.array()
        if array is not None:
            return array_codes(array)
        if not modules.get("numpy") or arrow.types.is_nested(data.type):
            return None
        if isinstance(data, arrow.ChunkedArray):
            data = data.dictionary_encode().combine_chunks()
        data = data.dictionary_encode()
        known = ArrowSource(data.dictionary)  # a given dictionary may hold a value twice, or a gap
        if arrow.types.is_dictionary(self.data.type):
            inner = known.codes()
            if inner is None:
                return None
            return indices_of(arrow.array(inner[0]).take(data.indices)), inner[1]
        return indices_of(data.indices), len(data.dictionary)


def indices_of(indices: Any) -> Any:
    """Return integers as a new array of int64, with -1 for a null."""
    return modules["numpy"].array(indices.fill_null(-1), "int64")
