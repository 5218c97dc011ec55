"""Compile every module that has a .pxd beside it, or install the plain source if C is not usable.

The choice is made by a small probe. Once the probe passes, a compiler error fails the build.
"""

import os
import platform
import runpy
import sys
import tempfile
import zlib
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

CORE = Path("src/rangekit/core")
HEADER = CORE / "machine.h"
HEADERS = sorted(Path("src").rglob("*.h"))
CONSTANTS = CORE / "constants.py"

# Stored offsets rely on -fwrapv. Contraction would round floats unlike the interpreted form.
C_FLAGS = ["-O2", "-fwrapv", "-ffp-contract=off"]
GCC_FLAGS = [
    "-ftree-vectorize",
    "-fvect-cost-model=dynamic",
    "-fpeel-loops",
]  # Clang does these at -O2
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "binding": False,  # built-in methods are called faster; the next two keep their signatures
    "embedsignature": True,
    "embedsignature.format": "clinic",
    "auto_pickle": False,
    "boundscheck": False,
    "wraparound": False,
}


def extension(name, source, flags):
    extra = os.environ.get("RANGEKIT_CFLAGS", "").split()
    return Extension(
        name,
        [str(source)],
        include_dirs=[str(header.parent) for header in HEADERS],
        depends=["setup.py", *map(str, HEADERS)],
        extra_compile_args=[*flags, "-g0", *extra],
        extra_link_args=extra,
    )


def compiles(flags):
    """Say whether the C compiler can build an extension on our header with these flags."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(f'#include "{HEADER.name}"\n')
        command = build_ext(Distribution({"ext_modules": [extension("probe", source, flags)]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:  # each platform's toolchain fails with its own error types
            return False
    return True


def extensions():
    if platform.python_implementation() == "CPython":
        for flags in (C_FLAGS + GCC_FLAGS, C_FLAGS):
            if compiles(flags):
                pairs = [p for p in sorted(Path("src").rglob("*.pxd")) if p.stem != HEADER.stem]
                return [
                    extension(".".join(p.with_suffix("").parts[1:]), p.with_suffix(".py"), flags)
                    for p in pairs
                ]
    print(
        "rangekit: installing the interpreted form; the compiled one needs CPython, "
        "its headers and a C compiler with 128-bit integers",
        file=sys.stderr,
    )
    return []


class CythonBuild(build_ext):
    """Translate into the build folder, never into src/, with the constants fixed."""

    def run(self):
        from Cython.Build import cythonize

        constants = {k: v for k, v in runpy.run_path(str(CONSTANTS)).items() if k.isupper()}
        constants["COMPILED"] = True
        settings = zlib.crc32(repr((constants, DIRECTIVES)).encode())
        self.parallel = self.parallel or os.cpu_count()
        translated = cythonize(
            self.extensions,
            build_dir=f"build/c-{settings:08x}",
            include_path=["src"],
            compile_time_env=constants,
            compiler_directives=DIRECTIVES,
        )
        for ours, theirs in zip(self.extensions, translated):
            ours.sources = theirs.sources
        super().run()


setup(ext_modules=extensions(), cmdclass={"build_ext": CythonBuild})
