"""Exact update-and-query data structures.

Everything public imports from here; the submodules are private. A container's module is loaded
when its name is first used, which keeps the command's start-up short.
"""

from ._finder import _install

__version__ = "0.1.0"
_install()

__all__ = [
    "COMPILED",
    "FoldDeque",
    "FoldList",
    "FoldMap",
    "IntervalList",
    "LazySegmentTree",
    "LineEnvelope",
    "Moving",
    "MovingWindow",
    "PointGrid",
    "RampArray",
    "RangeArray",
    "RangeMap",
    "SegmentTree",
    "SortedDict",
    "SortedItemsView",
    "SortedKeyList",
    "SortedKeysView",
    "SortedList",
    "SortedListWithKey",
    "SortedMultiset",
    "SortedSet",
    "SortedValuesView",
    "SumGrid",
    "SumTree",
    "WaveletMatrix",
    "moving",
    "rolling",
]

_HOMES = {
    "COMPILED": "_form",
    "FoldDeque": "fold_deque",
    "FoldList": "fold_list",
    "FoldMap": "fold_map",
    "IntervalList": "interval_list",
    "LazySegmentTree": "lazy_segment_tree",
    "LineEnvelope": "line_envelope",
    "Moving": "moving_windows",
    "MovingWindow": "moving_window",
    "PointGrid": "point_grid",
    "RampArray": "ramp_array",
    "RangeArray": "range_array",
    "RangeMap": "range_map",
    "SegmentTree": "segment_tree",
    "SortedDict": "sorted_dict",
    "SortedItemsView": "sorted_views",
    "SortedKeyList": "sorted_list",
    "SortedKeysView": "sorted_views",
    "SortedListWithKey": "sorted_list",
    "SortedSet": "sorted_set",
    "SortedValuesView": "sorted_views",
    "SortedList": "sorted_list",
    "SortedMultiset": "sorted_multiset",
    "SumGrid": "sum_grid",
    "SumTree": "sum_tree",
    "WaveletMatrix": "wavelet_matrix",
    "moving": "moving_windows",
    "rolling": "windows",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .structures._form import COMPILED
    from .structures._stubs.folds import FoldDeque, FoldList, LazySegmentTree, SegmentTree, rolling
    from .structures._stubs.geometry import LineEnvelope, PointGrid, SumGrid, WaveletMatrix
    from .structures._stubs.intervals import IntervalList
    from .structures._stubs.keyed import FoldMap, RangeMap
    from .structures._stubs.moving_windows import Moving, MovingWindow, moving
    from .structures._stubs.numbers import RampArray, RangeArray, SortedMultiset, SumTree
    from .structures._stubs.sorted import (
        SortedDict,
        SortedItemsView,
        SortedKeyList,
        SortedKeysView,
        SortedList,
        SortedListWithKey,
        SortedSet,
        SortedValuesView,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'rangekit' has no attribute {name!r}")
        module = __import__(f"structures.{_HOMES[name]}", globals(), None, [name], 1)
        value = globals()[name] = getattr(module, name)
        return value

    def __dir__() -> "list[str]":
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
