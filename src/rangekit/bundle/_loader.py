"""The user's own modules in a bundle: their text, and a finder that hands it to `import`.

Python's own import system then gives each its globals, its name and its turn, cycles included.
"""

from __future__ import annotations

from ._script import NEWLINE, Script

LOADER = """\
# The modules that lay beside this program.
def {function}(sources):
\timport builtins, sys
\tfrom importlib.machinery import ModuleSpec
\tclass Finder:
\t\tdef find_spec(self, name, path=None, target=None):
\t\t\tif name in sources:
\t\t\t\tfile = sources[name][0]
\t\t\t\treturn ModuleSpec(name, self, origin=file, is_package=file.endswith('/__init__.py'))
\t\tdef create_module(self, spec):
\t\t\treturn None
\t\tdef exec_module(self, module):
\t\t\tmodule.__file__, text = sources[module.__name__]
\t\t\tcode = builtins.compile(text, module.__file__, 'exec', dont_inherit=True)
\t\t\tbuiltins.exec(code, module.__dict__)
\tfor name in sources:
\t\tsys.modules.pop(name, None)
\tsys.meta_path.insert(0, Finder())

{function}({{
{entries}}})
del {function}
# End of the modules.
"""


def quoted(text: str, encoding: str) -> str:
    """Return a literal for a module's text, in which that stands unchanged if it can."""
    text = NEWLINE.sub("\n", text)
    text += "\n" * (not text.endswith("\n"))
    if text.encode(encoding, "replace").decode(encoding) == text:
        for quote in ("'''", '"""'):
            if quote not in text:
                return f"r{quote}{text}{quote}"
    escaped = text.replace("\\", "\\\\").replace("'''", "\\'\\'\\'")
    return f"'''{escaped.encode(encoding, 'backslashreplace').decode(encoding)}'''"


def loader(modules: dict[str, Script], function: str, encoding: str) -> str:
    """Return the code that makes some modules importable."""
    entries = [
        f"{name!a}: ({module.file!a},\n{quoted(module.text, encoding)}),\n"
        for name, module in modules.items()
    ]
    return LOADER.format(function=function, entries="".join(entries)) if entries else ""
