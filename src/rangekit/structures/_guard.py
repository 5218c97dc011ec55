"""Makes an interpreted call all or nothing, as a compiled one is by itself.

Interpreted, another thread or a signal's handler can run between any two bytecodes, and an
exception can strike there. So a call *holds* its container from its first check, and marks it
`TORN` before it writes. While it is held, a nested call is refused and other threads wait. When the
call ends the container is `READY` again, unless an exception left it dirty. If even that step is
interrupted it stays held, and so goes on refusing.

Every method is wrapped, except the private `_sunder_` ones and those in `UNGUARDED`.
"""

from __future__ import annotations

from ..core.flags import BUNDLED, TYPE_CHECKING
from .constants import BROKEN, BUSY, HELD, READY, TORN

if not BUNDLED:
    from functools import update_wrapper
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

UNGUARDED = ("__len__", "__repr__")  # these answer in any state


def is_held(container: Any) -> Any:
    """Say whether a call in this thread holds a container."""
    if BUNDLED:
        return container._state_ >= HELD
    else:
        return container._turn_.is_mine()


def let_go(container: Any, finished: bool) -> None:
    """End this thread's hold on a container, if it has one."""
    if is_held(container):
        if container._state_ == BUSY:  # interrupted on its way into a `try`, or out of it
            container._leave_()
        state = container._state_
        if state >= HELD:
            container._state_ = READY if state == HELD or (finished and state == TORN) else BROKEN
        if not BUNDLED:
            container._turn_.give_up()


def guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a function whose first argument is a container."""

    def call(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        if is_held(self):
            self._refuse_()
        try:
            result = method(self, *args, **kwargs)
        except BaseException:
            let_go(self, False)
            raise
        let_go(self, True)
        return result

    if BUNDLED:
        call.__code__ = call.__code__.replace()  # a copy, which PyPy compiles for this method alone
        call.__name__ = method.__name__
        call.__wrapped__ = method  # type: ignore[attr-defined]
    else:
        update_wrapper(call, method)
    return call


def guard_methods(cls: type) -> None:
    """Wrap the entry points of our own classes among `cls` and its bases, each once."""
    for owner in cls.__mro__:
        if owner.__module__.partition(".")[0] == "rangekit":
            for name, member in list(vars(owner).items()):
                method = member.fget if type(member) is property else member
                private = name[0] == "_" != name[1] or name in UNGUARDED
                if (
                    type(method) is type(guarded)
                    and not private
                    and not hasattr(method, "__wrapped__")
                ):
                    wrapped = guarded(method)
                    setattr(owner, name, wrapped if method is member else property(wrapped))
