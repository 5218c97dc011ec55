#!/bin/bash
# Cross-build a wheel, install it into that system's CPython, and run pytest there under emulation.
# Usage, from the project's root: build_support/emulate.sh windows|arm [pytest's arguments]
set -euo pipefail
target=$1
shift
home=$PWD/build/$target
python=$PWD/.venv/bin/python
version=$($python -c 'import sys; print("%d.%d" % sys.version_info[:2])')
short=${version/./}

require() {
    command -v "$1" >/dev/null || { echo "$1 is missing: install $2" >&2; exit 1; }
}

require micromamba "micromamba, from conda-forge"
if [ "$target" = windows ]; then
    compiler=x86_64-w64-mingw32-gcc
    require $compiler "Debian's gcc-mingw-w64-x86-64-win32"
    require wine "Debian's wine and wine64"
    conda_platform=win-64 platform=win-amd64 suffix=.cp$short-win_amd64.pyd
    headers=$home/python/include packages=$home/python/Lib/site-packages
    linking="-L$home/python/libs -lpython$short"
    wheels=(--platform win_amd64 colorama tzdata)  # pip judges markers by the host
    # Python's own C runtime, not Wine's, so that floats have the bits that they have on Windows.
    export WINEPREFIX=$home/wine WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b"
    export WINEPATH=$home/python/Library/bin
    run=(wine "$home/python/python.exe")
else
    compiler=aarch64-linux-gnu-gcc
    require $compiler "Debian's gcc-aarch64-linux-gnu and libc6-dev-arm64-cross"
    require qemu-aarch64 "Debian's qemu-user"
    conda_platform=linux-aarch64 platform=linux-aarch64 suffix=.cpython-$short-aarch64-linux-gnu.so
    headers=$home/python/include/python$version
    packages=$home/python/lib/python$version/site-packages
    linking=
    wheels=(--platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64)
    wheels+=(--platform linux_aarch64)
    run=("$home/python/bin/emulated")
fi

if [ ! -d "$home/python" ]; then
    micromamba create -q -y -p "$home/python" --platform $conda_platform -c conda-forge "python=$version"
fi
if [ "$target" = arm ]; then  # Python takes this script for itself, so its children are emulated too
    printf '#!/bin/sh\nexec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "$0" "%s" "$@"\n' \
        "$home/python/bin/python$version" >"${run[0]}"
    chmod +x "${run[0]}"
fi

rm -rf "$home/dist" "$packages"/rangekit*
CC=$compiler LDSHARED="$compiler -shared" CFLAGS="-I$headers" RANGEKIT_CFLAGS=$linking \
    _PYTHON_HOST_PLATFORM=$platform SETUPTOOLS_EXT_SUFFIX=$suffix RANGEKIT_REQUIRE_COMPILED=1 \
    $python setup.py --quiet build --build-base "$home" bdist_wheel --dist-dir "$home/dist"
install=("$python" -m pip install --quiet --target "$packages" --only-binary :all: "${wheels[@]}")
[ -d "$packages/pytest" ] || "${install[@]}" --group suite
"${install[@]}" "$home"/dist/*.whl 2>&1 | { grep -v "already exists" || true; }

# Wine needs a pipe for output, and no terminal for input.
RANGEKIT_EXPECT=compiled "${run[@]}" -m pytest -q -p no:cacheprovider "$@" </dev/null 2>&1 | cat
