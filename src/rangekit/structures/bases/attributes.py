"""What a user's subclass has stored in a container, which copies and pickles must keep."""

from __future__ import annotations

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def own_class(container: object) -> Any:
    """Return the class of ours that a container is, or derives from."""
    for cls in type(container).__mro__:
        if cls.__module__.partition(".")[0] == "rangekit":
            return cls


def added_slots(container: object) -> set[str]:
    """Return the names in a subclass's `__slots__`."""
    if type(container) is own_class(container):
        return set()
    from copyreg import _slotnames  # type: ignore[attr-defined]

    return set(_slotnames(type(container))).difference(_slotnames(own_class(container)))


def attributes_of(container: object) -> dict[str, Any]:
    """Return what a subclass has stored in a container."""
    attributes = dict(getattr(container, "__dict__", ()))
    for name in sorted(added_slots(container)):
        if hasattr(container, name):
            attributes[name] = getattr(container, name)
    return attributes


def give_attributes(container: object, attributes: dict[str, Any]) -> None:
    """Store what `attributes_of` returned in another container."""
    slots = added_slots(container)
    for name, value in attributes.items():
        if name in slots:
            getattr(type(container), name).__set__(container, value)
        else:
            container.__dict__[name] = value
