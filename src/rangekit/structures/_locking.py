"""Makes calls on an interpreted container atomic, as the interpreter lock makes compiled ones."""

from __future__ import annotations

from functools import wraps
from types import FunctionType

from ..core.constants import BROKEN, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_ENTRY_POINTS = {
    "__contains__",
    "__getitem__",
    "__getstate__",
    "__init__",
    "__iter__",
    "__len__",
    "__repr__",
    "__reversed__",
    "__setitem__",
    "_page",
}


def make_atomic(cls: type) -> None:
    """Wrap the entry points of our own classes among `cls` and its bases, each once."""
    for owner in cls.__mro__:
        if owner.__module__.startswith("rangekit."):
            for name, method in list(vars(owner).items()):
                public = name in _ENTRY_POINTS or not name.startswith("_")
                if public and type(method) is FunctionType and not hasattr(method, "__wrapped__"):
                    setattr(owner, name, _atomic(method))


def _atomic(method: Any) -> Any:
    @wraps(method)
    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        lock = self._lock
        version = self._version
        held = False
        try:
            held = lock.acquire(False)
            while not held:
                held = lock.acquire(timeout=0.05)
                version = self._version
                if not held and self._runs_user_code():  # which may be waiting for this thread
                    raise RuntimeError(
                        f"this {type(self).__name__} is in use by a call that has not returned"
                    )
            return method(self, *args, **kwargs)
        except (KeyboardInterrupt, MemoryError) as error:
            # These two can strike between any two statements, where a structure is half updated.
            begun = isinstance(error, KeyboardInterrupt) or self._version != version
            if held and begun and _raised_by_us(error):
                self._state = BROKEN
            raise
        finally:
            if held:
                lock.release()

    return call


def _raised_by_us(error: BaseException) -> bool:
    """Say whether the error arose inside a container, rather than in the user's function."""
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    if trace is None:
        return True
    home: str = trace.tb_frame.f_globals.get("__name__", "")
    return home.startswith("rangekit.") and home != __name__
