"""A script and the library's source, made into one file.

The library goes in as one function that defines what the script needs and registers it as the
module `rangekit`. The script's own text is not rewritten, so each of its imports works as written,
and none of its globals can reach inside that function.
"""

from __future__ import annotations

from .. import _HOMES, __version__
from ._library import Library
from ._script import Script

HEADING = f"# rangekit {__version__}: the parts that this program uses.\n"
ENDING = "# End of rangekit.\n"

PUBLISH = """
import sys
module = sys.modules['rangekit'] = type(sys)('rangekit')
module.__version__ = {version!r}
module.COMPILED = False
module.__all__ = {names!r}
for public in [{definitions}]:
    public.__module__ = 'rangekit'
    public.__qualname__ = public.__name__
    setattr(module, public.__name__, public)
"""


def bundle_script(source: bytes, folder: str) -> tuple[bytes, list[tuple[int, str]]]:
    """Return the bundle of a script that lies in `folder`, and warnings with their lines.

    Raises InputError if it cannot be bundled.
    """
    script = Script(source, folder)
    if script.names is None:
        return source, script.warnings
    names = sorted(script.names - {"COMPILED"})
    library = Library([f"structures.{_HOMES[name]}" for name in names], keep_public=True)
    publish = PUBLISH.format(
        version=__version__, names=["COMPILED", *names], definitions=", ".join(names)
    )
    function = "_rangekit"
    while function in script.identifiers:
        function += "_"
    code = f"{HEADING}{library.render(function, publish)}{function}()\ndel {function}\n{ENDING}"
    return script.with_prelude(code), script.warnings


def bundle_problem(problem: str) -> bytes:
    """Return a ready submission."""
    library = Library([f"problems.{problem}", "problems._run"], keep_public=False)
    return f"{HEADING}{library.render('main', 'submit(solve)')}main()\n".encode()
