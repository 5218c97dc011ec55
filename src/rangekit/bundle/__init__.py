"""A script and the library's source, made into one file.

The library goes in as the body of a function, which is run with the globals of a new module named
`rangekit`. The script's own text is not rewritten: each of its imports works as written, and its
globals are not the library's. Real module globals are also what PyPy optimises best.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from .. import _HOMES, __version__
from ._library import Library
from ._loader import loader
from ._modules import Program
from ._names import Taken
from ._reach import Reach, reach_of

HINTS = "core.jit"  # first, since `Strip` has any module use its decorator
HEADING = f"# rangekit {__version__}: the parts that this program uses.\n"
PRELUDE = """\
def {function}():
\timport builtins, sys
\tmodule = sys.modules['rangekit'] = type(sys)('rangekit')
\tmodule.__builtins__ = vars(builtins)
\tmodule.__version__ = {version!r}
\tmodule.__all__ = {public!r}
\tmodule.COMPILED = False
\ttype({function})({function}library.__code__, vars(module))()

def {function}library():
{library}

{function}()
del {function}, {function}library
# End of rangekit.
"""


@dataclass
class Bundle:
    """`files` are the user's own modules in it. `reason` says why it is large, if it need not be.

    A warning is a file, as in `ScriptError`, a line and a message.
    """

    code: bytes
    files: list[str]
    warnings: list[tuple[str, int, str]]
    reason: str


def library_prelude(names: list[str], reach: Reach, function: str) -> str:
    """Return the code that defines the module `rangekit`, with some of its names."""
    library = Library([HINTS, *(f"structures.{_HOMES[name]}" for name in names)], reach)
    lines, defined = library.needed(f"[{', '.join(names)}]")
    lines[-1:] = []  # that last line only said what to keep
    lines.insert(0, "global " + ",".join(defined) if defined else "pass")
    return HEADING + PRELUDE.format(
        function=function,
        version=__version__,
        public=["COMPILED", *names],
        library="\n".join(line and "\t" + line for line in lines),
    )


def bundle_script(source: bytes, folder: str) -> Bundle:
    """Return the bundle of a script that lies in `folder`, or raise ScriptError."""
    modules = Program(source, folder).scripts
    scripts = list(modules.values())
    main = modules.pop("__main__")
    taken = Taken(scripts)
    reach = reach_of([script.tree for script in scripts], set(modules))
    function = "_rangekit_"
    while re.search(rf"\b{function}", main.text):
        function += "_"
    prelude = loader(modules, function, main.encoding)
    if taken.names is not None:
        prelude = library_prelude(sorted(taken.names - {"COMPILED"}), reach, function) + prelude
    return Bundle(
        main.with_prelude(prelude) if prelude else source,
        [module.file for module in modules.values()],
        [(script.file, *warning) for script in scripts for warning in sorted(script.warnings)],
        taken.reason or (reach.reason if taken.names else ""),
    )


def bundle_problem(problem: str) -> bytes:
    """Return a ready submission."""
    library = Library([HINTS, f"problems.{problem}", "problems._run"], Reach(set(), arrays=False))
    lines, _ = library.needed(f"submit(solve_{problem})")
    return (HEADING + "\n".join(lines) + "\n").encode()
