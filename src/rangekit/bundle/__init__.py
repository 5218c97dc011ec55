"""A script and the library's source, made into one file.

The library goes in as the body of a function, which is run with the globals of a new module named
`rangekit`. The script's own text is not rewritten: each of its imports works as written, and its
globals are not the library's. Real module globals are also what PyPy optimises best.
"""

from __future__ import annotations

from .. import _HOMES, __version__
from ._library import Library
from ._reach import Reach, reach_of
from ._script import Script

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


def bundle_script(source: bytes, folder: str) -> tuple[bytes, list[tuple[int, str]]]:
    """Return the bundle of a script that lies in `folder`, and warnings with their lines.

    Raises InputError if it cannot be bundled.
    """
    script = Script(source, folder)
    if script.names is None:
        return source, script.warnings
    names = sorted(script.names - {"COMPILED"})
    library = Library(
        [f"structures.{_HOMES[name]}" for name in names], reach_of([script.tree], set())
    )
    lines, defined = library.needed(f"[{', '.join(names)}]")
    lines[-1:] = []  # that last line only said what to keep
    lines.insert(0, "global " + ",".join(defined) if defined else "pass")
    function = "_rangekit_"
    while any(word.startswith(function) for word in script.identifiers):
        function += "_"
    prelude = PRELUDE.format(
        function=function,
        version=__version__,
        public=["COMPILED", *names],
        library="\n".join(line and "\t" + line for line in lines),
    )
    return script.with_prelude(HEADING + prelude), script.warnings


def bundle_problem(problem: str) -> bytes:
    """Return a ready submission."""
    library = Library([f"problems.{problem}", "problems._run"], Reach(set(), arrays=False))
    lines, _ = library.needed("submit(solve)")
    return (HEADING + "\n".join(lines) + "\n").encode()
