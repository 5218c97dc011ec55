"""The `repr` of a container: whole, or cut short."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ._container import Container
if TYPE_CHECKING:
    from typing import Any

BEING_SHOWN: set[tuple[int, int]] = set()


def full_repr(container: Container, kind: type) -> str:
    """Return a `repr` that shows every value, as a list or a dict does, and `...` for itself."""
    from _thread import get_ident

    name = type(container).__name__
    visit = id(container), get_ident()
    if visit in BEING_SHOWN:
        return "..."
    try:
        _, values, options, _ = Container.__getstate__(container)
    except RuntimeError:
        return f"<{name}, not usable now>"
    BEING_SHOWN.add(visit)
    try:
        parts = []
        for value in values:
            parts.append(f"{value[0]!r}: {value[1]!r}" if kind is dict else repr(value))
        parts = [("{%s}" if kind is dict else "[%s]") % ", ".join(parts)]
        for option, value in options.items():
            parts.append(f"{option}={value!r}")
        return name + "(" + ", ".join(parts) + ")"
    finally:
        BEING_SHOWN.discard(visit)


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
