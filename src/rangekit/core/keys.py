"""Values that are to be put in order."""

from __future__ import annotations

from ..interop.arrays import is_missing, refuse_missing
from .coordinates import date, datetime, timezone
from .flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .clock import zone_of
if TYPE_CHECKING:
    from typing import Any


def as_key(key: Any, position: int) -> Any:
    """Refuse a key that has no place in any order: a missing value, or a sequence led by one."""
    check_first(key, position, 100)  # a list may hold itself
    return key


def check_first(key: Any, position: int, depth: int) -> None:
    """Do the work of `as_key`, in sequences up to some depth."""
    kind = type(key)
    if kind is int or kind is str or (kind is float and key == key):
        return
    if isinstance(key, (tuple, list)):
        if len(key) and depth:
            check_first(key[0], position, depth - 1)
    elif kind is not datetime and kind is not date and is_missing(key):
        refuse_missing(position)


def by_instant(key: Any) -> Any:
    """Return a key with its zoned times in UTC, or the key itself if it has none.

    Python compares two times of one zone by their clocks, which repeat an hour each autumn.
    """
    kind = type(key)
    if kind is int or kind is float or kind is str:
        return key
    if isinstance(key, datetime):
        if zone_of(key) is None or type(zone_of(key)) is timezone or key.utcoffset() is None:
            return key
        try:
            return key.astimezone(timezone.utc)
        except OverflowError:  # within a day of the first or the last time that there is
            return key
    if isinstance(key, tuple):
        for field in key:
            if type(field) is not int and by_instant(field) is not field:
                return tuple(map(by_instant, key))
    return key


def with_folds(key: Any, instant: Any) -> Any:
    """Give a key back the `fold`s that old protocols of pickle lose, from its `by_instant`."""
    if by_instant(key) == instant:
        return key
    if isinstance(key, tuple):
        return tuple.__new__(type(key), map(with_folds, key, instant))
    return key.replace(fold=1)
