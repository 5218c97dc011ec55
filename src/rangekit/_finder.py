"""Importing a compiled module from the extension that the build joined it into."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType


class Finder:
    """A finder and loader for `sys.meta_path`. `homes` has the extension of each module."""

    def __init__(self, homes: dict[str, str]) -> None:
        self.homes = homes

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> "ModuleSpec | None":
        spec_type: type[ModuleSpec] = type(sys.__spec__)
        return spec_type(name, self) if name in self.homes else None  # type: ignore[arg-type]

    def create_module(self, spec: "ModuleSpec") -> None:
        """Leave that to Python."""

    def exec_module(self, module: "ModuleType") -> None:
        extension = __import__(self.homes[module.__name__], globals(), None, ["*"], 1)
        names = vars(module)
        names.update(vars(extension) | names, __file__=extension.__file__)


def _install() -> None:
    """Add the finder, if the build has left a list of compiled modules."""
    try:
        from ._extensions import HOMES  # type: ignore[import-untyped, unused-ignore, import-not-found]
    except ImportError:
        return
    sys.meta_path.insert(0, Finder(HOMES))
