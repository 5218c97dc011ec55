"""What the containers that use one function share: a count of its calls, and its translations."""

from __future__ import annotations

from _functools import partial  # type: ignore[import-not-found]
from _weakref import ref

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from .layout import Layout

USAGES: dict[int, ref[Usage]] = {}  # by the id of the function, for as long as a container has one


def signature_of(layout: Layout) -> tuple[Any, ...]:
    """Return a key that is equal for layouts of one shape."""
    return layout.kind, id(layout.cls), tuple(map(signature_of, layout.parts))


class Usage:
    """It holds layouts and routines only weakly, by their signatures, as they hold users' classes.

    `refused` has the signatures for which `function` could not be translated.
    """

    def __init__(self, function: Any) -> None:
        self.function = function
        self.calls = 0
        self.shared: Any = None
        self.refused: list[Any] = []

    def share(self, key: Any, value: Any) -> Any:
        """Return what is shared under a key, after sharing a value there if that is not None."""
        if self.shared is None:
            from weakref import WeakValueDictionary

            self.shared = WeakValueDictionary()
        if value is not None:
            self.shared[key] = value
        return self.shared.get(key)

    def canonical(self, layout: Layout) -> Layout:
        """Return the one layout of a shape, since a routine knows its own by their identity."""
        key = signature_of(layout)
        return self.share(key, None) or self.share(key, layout)  # type: ignore[no-any-return]


def usage_of(function: Any) -> Usage:
    """Return the usage of a function."""
    key = id(function)
    known = USAGES.get(key)
    usage = None if known is None else known()
    if usage is None:
        usage = Usage(function)
        USAGES[key] = ref(usage, partial(USAGES.pop, key))
    return usage
