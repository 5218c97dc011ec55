"""Compile every module that has a .pxd beside it, or install the plain source if C is not usable.

The choice is made by a small probe. Once the probe passes, a compiler error fails the build.
"""

import os
import platform
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

SOURCE = Path("src")
HEADERS = sorted(SOURCE.rglob("*.h"))
FELL_BACK = Path("build/fell-back")  # one of uv's cache keys: touching it makes uv build again

# Stored offsets rely on -fwrapv. Contraction would round floats unlike the interpreted form.
# A word may be read as a float, hence no strict aliasing.
C_FLAGS = ["-O2", "-fwrapv", "-ffp-contract=off", "-fno-strict-aliasing", "-fno-math-errno"]
C_FLAGS += ["-fno-trapping-math"]  # no result changes, and a choice between floats can be a vector
# Compressed strings would make each import load a decompressor.
C_FLAGS += ["-DCYTHON_COMPRESS_STRINGS=0", "-Wno-unused-function"]
# Clang does these at -O2.
GCC_FLAGS = ["-ftree-vectorize", "-fvect-cost-model=dynamic", "-fpeel-loops"]
GCC_FLAGS += ["--param=vect-max-version-for-alias-checks=16"]  # the moments read many arrays
# These passes take a quarter of the time, mostly on Cython's glue, and the benchmarks gain nothing.
GCC_FLAGS += ["-fno-inline-functions", "-fno-partial-inlining", "-fno-schedule-insns2", "-fno-gcse"]
# Without this, GCC 12 cannot list a function that has a vector version among many exports.
GCC_FLAGS += ["-fmerge-all-constants"]
# MSVC has no 128-bit integers, so Windows takes MinGW's GCC. The result needs no library of that.
WINDOWS = sysconfig.get_platform().startswith("win")
COMPILER = "mingw32" if os.name == "nt" else None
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
        include_dirs=sorted({str(header.parent) for header in HEADERS}),
        extra_compile_args=[*flags, "-g0", *extra],
        extra_link_args=["-static", *extra] if WINDOWS else extra,
        define_macros=[("MS_WIN64", "")] if WINDOWS else [],
    )


def compiles(flags):
    """Say whether the C compiler can build an extension on our header with these flags."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text('#include "machine.h"\nvoid PyInit_probe(void) {}\n')
        command = build_ext(Distribution({"ext_modules": [extension("probe", source, flags)]}))
        command.compiler = COMPILER
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:  # each platform's toolchain fails with its own error types
            return False
    return True


def interpreted(reason):
    """Compile nothing, unless that is forbidden."""
    if os.environ.get("RANGEKIT_REQUIRE_COMPILED", "0") not in ("", "0"):
        sys.exit(f"rangekit: RANGEKIT_REQUIRE_COMPILED is set, but {reason}")
    print(f"rangekit: installing the interpreted form, because {reason}", file=sys.stderr)
    return []


def extensions():
    """Return what to compile: everything, or nothing."""
    if "editable_wheel" in sys.argv or "develop" in sys.argv:
        # An extension beside its source would hide every edit.
        for stale in (*SOURCE.rglob("*.so"), *SOURCE.rglob("*.pyd")):
            stale.unlink()
        return interpreted("an editable install is never compiled")
    # Compiled calls are atomic only under the interpreter lock. Interpreted ones take their own.
    if platform.python_implementation() != "CPython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return interpreted("the compiled form needs CPython with its interpreter lock")
    for flags in (C_FLAGS + GCC_FLAGS, C_FLAGS):
        if compiles(flags):
            from build_support.joining import EXTENSIONS

            return [extension(f"rangekit.{name}", f"{name}.py", flags) for name in EXTENSIONS]
    FELL_BACK.parent.mkdir(exist_ok=True)
    FELL_BACK.touch()
    if WINDOWS:
        return interpreted("no 64-bit gcc is on PATH; install MinGW-w64, as from MSYS2 or WinLibs")
    return interpreted("CPython's headers or a C compiler with 128-bit integers is missing")


class CythonBuild(build_ext):
    """Translate and compile in parallel, and only what has changed."""

    def run(self):
        from Cython.Build import cythonize

        from build_support.joining import homes, write_sources
        from build_support.widening import widen

        folder = Path(self.build_temp, "cython")
        write_sources(folder)
        for module in self.extensions:
            module.sources = [str(folder / "rangekit" / module.sources[0])]
        self.parallel = self.parallel or os.cpu_count()
        options = {"compiler_directives": DIRECTIVES, "include_path": [str(folder)], "quiet": True}
        translated = cythonize(self.extensions, nthreads=self.parallel, **options)
        for module, made in zip(self.extensions, translated):
            module.sources = made.sources
            widen(Path(made.sources[0]))
            module.depends = ["setup.py", *map(str, HEADERS)]
        self.compiler = COMPILER or self.compiler
        super().run()
        listing = Path(self.build_lib, "rangekit", "_extensions.py")
        listing.write_text(f"HOMES = {homes()!r}\n")


class DocumentedBuild(build_py):
    """Copy the source, and give the stubs its docstrings."""

    def run(self):
        super().run()
        if not self.editable_mode:
            from build_support.stubs import write_documented

            write_documented(Path(self.build_lib, "rangekit/structures/_stubs"))


class OwnWheel(bdist_wheel):
    """Tag even an interpreted wheel for this Python alone, so that no cache gives it to another."""

    def get_tag(self):
        pure, self.root_is_pure = self.root_is_pure, False
        tag = super().get_tag()
        self.root_is_pure = pure
        return tag


if __name__ == "__main__":
    sys.path[:0] = [str(SOURCE), os.getcwd()]
    setup(
        ext_modules=extensions(),
        cmdclass={"build_py": DocumentedBuild, "build_ext": CythonBuild, "bdist_wheel": OwnWheel},
    )
