"""What the library does for PyPy's compiler alone."""

from __future__ import annotations

from sys import builtin_module_names

from .flags import TYPE_CHECKING

if TYPE_CHECKING:
    from types import FunctionType

HAS_JIT = "pypyjit" in builtin_module_names


def not_inlined(function: FunctionType) -> FunctionType:
    """Have a function compiled once, by itself. The bundler marks each that always loops.

    PyPy inlines such a function only as far as the end of the loop's first round. So that round is
    compiled again in each caller, and for each way through it, so is all that the caller does next.
    """
    if HAS_JIT:
        from pypyjit import dont_trace_here  # type: ignore[import-not-found]

        dont_trace_here(0, False, function.__code__)
    return function
