"""The `repr` of a container: whole, or cut short."""

from __future__ import annotations

from reprlib import Repr, recursive_repr

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .constants import READY
    from .container import Container
if TYPE_CHECKING:
    from typing import Any


def unusable_repr(container: object) -> str:
    """Return the `repr` of a container that cannot be read."""
    return f"<{type(container).__name__}, not usable now>"


def pairs_repr(pairs: list[Any]) -> str:
    """Show pairs as a dict would."""
    parts = []
    for pair in pairs:
        parts.append(f"{pair[0]!r}: {pair[1]!r}")
    return "{" + ", ".join(parts) + "}"


@recursive_repr()
def full_repr(container: Any) -> str:
    """Return a `repr` that shows every value, as a list or a dict does, and `...` for itself."""
    if not is_readable(container):
        return unusable_repr(container)
    _, values, options, _ = Container.__getstate__(container)
    parts = [pairs_repr(values) if hasattr(container, "peekitem") else repr(values)]
    for option, value in options.items():
        parts.append(f"{option}={value!r}")
    return type(container).__name__ + "(" + ", ".join(parts) + ")"


def is_readable(container: Container) -> bool:
    """Say whether this thread could take a container's lock."""
    with container._exclusive_():
        return container._state_ == READY


def brief_repr(container: Container, head: list[Any]) -> str:
    """Return a short `repr`, from up to seven values."""
    brief = Repr().repr
    shown = list(map(brief, head[:6])) + ["..."] * (len(head) > 6)
    parts = ["[" + ", ".join(shown) + "]"]
    for name, value in container._options_().items():
        if not name.startswith("_"):
            parts.append(name + "=" + (getattr(value, "__name__", None) or brief(value)))
    if len(head) > 6:
        parts.append(f"len={container._size_}")
    return type(container).__name__ + "(" + ", ".join(parts) + ")"
