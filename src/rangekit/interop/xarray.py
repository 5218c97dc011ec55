"""xarray's DataArray: a NumPy array with names and coordinates."""

from __future__ import annotations

from sys import modules

from ..core.flags import TYPE_CHECKING
from .numpy import NumpySource

if TYPE_CHECKING:
    from typing import Any

    from .source import Source


def xarray_source(data: Any) -> Source | None:
    """Return the source of a DataArray."""
    return XarraySource(data) if isinstance(data, modules["xarray"].DataArray) else None


class XarraySource(NumpySource):
    """`data` is the NumPy array inside `labelled`."""

    def __init__(self, labelled: Any) -> None:
        self.labelled = labelled
        self.data = labelled.to_numpy()

    def split(self, axis: int, stack: bool) -> list[Source]:
        parts = NumpySource.split(self, axis, stack)
        self.index = self.labelled.indexes.get(self.labelled.dims[axis])
        return parts

    def aligned(self, other: Source) -> Source:
        dims = self.labelled.dims
        if isinstance(other, XarraySource) and set(dims) == set(other.labelled.dims):
            return XarraySource(other.labelled.transpose(*dims))
        return other

    def assemble(self, results: list[Any], step: int) -> Any:
        kept = self.labelled.isel({self.labelled.dims[self.axis]: slice(None, None, step)})
        cells = NumpySource.assemble(self, results, step)
        return modules["xarray"].DataArray(cells, kept.coords, kept.dims, kept.name)
