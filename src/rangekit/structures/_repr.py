"""The `repr` of a container: whole, or cut short."""

from __future__ import annotations

from _thread import get_ident

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ._container import Container
if TYPE_CHECKING:
    from typing import Any

BEING_SHOWN: set[tuple[int, int]] = set()


def enter_repr(container: object) -> bool:
    """Note that this thread is showing a container; say False if it already was."""
    visit = id(container), get_ident()
    known = visit in BEING_SHOWN
    BEING_SHOWN.add(visit)
    return not known


def leave_repr(container: object) -> None:
    """Note that this thread has shown a container."""
    BEING_SHOWN.discard((id(container), get_ident()))


def full_repr(container: Container, kind: type) -> str:
    """Return a `repr` that shows every value, as a list or a dict does, and `...` for itself."""
    name = type(container).__name__
    try:
        _, values, options, _ = Container.__getstate__(container)
    except RuntimeError:
        return f"<{name}, not usable now>"
    if not enter_repr(container):
        return "..."
    try:
        parts = []
        for value in values:
            parts.append(f"{value[0]!r}: {value[1]!r}" if kind is dict else repr(value))
        parts = [("{%s}" if kind is dict else "[%s]") % ", ".join(parts)]
        for option, value in options.items():
            parts.append(f"{option}={value!r}")
        return name + "(" + ", ".join(parts) + ")"
    finally:
        leave_repr(container)


def brief_repr(container: Container, head: list[Any]) -> str:
    """Return a short `repr`, from up to seven values."""
    from reprlib import repr as brief

    shown = list(map(brief, head[:6])) + ["..."] * (len(head) > 6)
    parts = ["[" + ", ".join(shown) + "]"]
    for name, value in container._options_().items():
        parts.append(name + "=" + (getattr(value, "__name__", None) or brief(value)))
    if len(head) > 6:
        parts.append(f"len={container._size_}")
    return type(container).__name__ + "(" + ", ".join(parts) + ")"
