"""What every container offers: its length, copies and pickles.

A public class's docstring starts with its signature and `--`, where `inspect` looks for that of a
compiled class.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .attributes import added_slots, attributes_of, give_attributes, own_class
    from .constants import READY
    from .lifecycle import Lifecycle
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Self

PICKLE_FORMAT = 1


class Container(Lifecycle):
    """A subclass says what its values are, through the private methods here."""

    __slots__ = ()

    @classmethod
    def __class_getitem__(cls, item: object) -> object:
        from types import GenericAlias

        return GenericAlias(cls, item)

    def _invalidates_(self, version: int) -> bool:
        """Say whether the changes since a version end the iterators from that time."""
        return True

    def _part_(self, part: int, start: int, stop: int) -> list[Any]:
        """Return a stretch of one of the things that can be iterated over, such as the keys."""
        return self._slice_(start, stop)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        """Return what iteration yields between two places, which are checked."""
        raise NotImplementedError

    def _values_(self) -> list[Any]:
        """Return the logical values, for a pickle."""
        return self._slice_(0, self._size_)

    def _options_(self) -> dict[str, Any]:
        """Return the constructor's other arguments. Their names are part of the pickle format."""
        return {}

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        """Initialise from a pickle."""
        own_class(self).__init__(self, values, **options)

    def __len__(self) -> int:
        self._require_init_()
        return self._size_

    def __repr__(self) -> str:
        if self._state_ < READY:
            return f"<{type(self).__name__}, not usable now>"
        return f"<{type(self).__name__} of length {self._size_}>"

    def copy(self) -> Self:
        """Return an independent container with the same values, which are not copied. O(n)."""
        clone = type(self).__new__(type(self))
        if type(self) is own_class(self):
            self._copy_into_(clone)
        else:  # a subclass may have a state of its own
            Container._copy_into_(self, clone)
        return clone

    def _copy_into_(self, blank: Any) -> None:
        """Initialise a new container of this class with the same values."""
        blank.__setstate__(self.__getstate__())

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        attributes = attributes_of(self)
        with self._lock_():
            return PICKLE_FORMAT, self._values_(), self._options_(), attributes

    def __setstate__(self, state: Any) -> None:
        values, options, attributes = checked_state(self, state)
        self._restore_(values, options)
        give_attributes(self, attributes)

    def __reduce__(self) -> tuple[Any, ...]:
        from copyreg import __newobj__  # type: ignore[attr-defined]

        return __newobj__, (type(self),), self.__getstate__()


def checked_state(container: object, state: Any) -> tuple[Any, Any, Any]:
    """Return the values, the options and the attributes of a pickle, or raise ValueError."""
    if type(state) is not tuple or list(map(type, state)) != [int, list, dict, dict]:
        raise ValueError(f"this is not a pickled {type(container).__name__}")
    number, values, options, attributes = state
    if number != PICKLE_FORMAT:
        raise ValueError(f"unknown pickle format {number}: it may need a newer rangekit")
    if not hasattr(container, "__dict__") and not added_slots(container).issuperset(attributes):
        raise ValueError("the pickle holds attributes that only a subclass can have")
    return values, options, attributes
