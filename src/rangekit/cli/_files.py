"""Opening input, writing output, and ending quietly on a signal."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` would import `enum`, which is slow
import errno
import os
import stat
import sys

from ..core.flags import TYPE_CHECKING
from ..problems._errors import printable

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import BinaryIO


class Failure(Exception):
    """A message for standard error, and the exit status that goes with it."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def end_on_signals() -> None:
    """Let Ctrl-C and a closed pipe end the process at once, even inside a native loop."""
    if _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    if hasattr(_signal, "SIGPIPE"):
        _signal.signal(_signal.SIGPIPE, _signal.SIG_DFL)


def write_error(message: str) -> None:
    """Write one line to standard error, if there is one to write to."""
    line = printable(message)
    encoding = getattr(sys.stderr, "encoding", "utf-8")
    try:
        with open(2, "wb", closefd=False) as stream:  # `os.write` would garble a Windows console
            stream.write(f"rangekit: {line}\n".encode(encoding, "backslashreplace"))
    except OSError:
        pass


def input_name(path: str) -> str:
    """Return the name of an input in messages."""
    return "<stdin>" if path == "-" else path


def cannot(verb: str, name: str, error: OSError) -> Failure:
    """Describe an error of the system."""
    if os.path.isdir(name):  # Windows would blame the permissions
        return Failure(f"{name}: cannot {verb}: Is a directory")
    return Failure(f"{name}: cannot {verb}: {error.strerror or error}")


def open_input(path: str) -> BinaryIO:
    """Open a file, or standard input for "-"."""
    stream = open(0, "rb", closefd=False) if path == "-" else open(path, "rb")
    if os.name == "posix":  # a pipe left non-blocking would seem to end early
        os.set_blocking(stream.fileno(), True)
    if stream.isatty():
        keys = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        write_error(f"reading from the terminal; end the input with {keys} on a new line")
    return stream


def same_file(source: str, out: str) -> bool:
    """Say whether the output would replace the input file."""
    try:
        given = os.fstat(0) if source == "-" else os.stat(source)
        return out != "-" and stat.S_ISREG(given.st_mode) and os.path.samestat(given, os.stat(out))
    except OSError:
        return False


def write_output(path: str, parts: Iterable[bytes | memoryview]) -> None:
    """Write to standard output for "-". A file is replaced whole or not at all."""
    try:
        descriptor = 1 if path == "-" else _descriptor_named(path)
        if descriptor is not None:
            _write(descriptor, parts)
            return
        try:
            old = os.stat(path)
        except FileNotFoundError:
            _replace(path, parts, None)
            return
        # Opening tests the permission, and reaches a device or a pipe, which cannot be replaced.
        with open(path, "ab", buffering=0) as file:
            if not stat.S_ISREG(old.st_mode):
                _write(file.fileno(), parts)
                return
        _replace(path, parts, stat.S_IMODE(old.st_mode))
    except OSError as error:
        if os.name == "nt" and path == "-" and error.errno in (errno.EPIPE, errno.EINVAL):
            raise SystemExit(1) from None  # a closed pipe, for which there is no signal
        raise cannot("write", "<stdout>" if path == "-" else path, error) from None


def _descriptor_named(path: str) -> int | None:
    """Return the open descriptor that a path such as /dev/stdout leads to, if it is one.

    Opening it again would give a second position in the file, which the shell knows nothing of.
    """
    ours = set(map(os.path.realpath, ("/dev/fd", "/proc/self/fd", "/proc/thread-self/fd")))
    for _ in range(40):
        folder, name = os.path.split(path)
        if (
            name.isascii()
            and name.isdigit()
            and len(name) < 10
            and os.path.realpath(folder) in ours
        ):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def _write(descriptor: int, parts: Iterable[bytes | memoryview]) -> None:
    for part in parts:
        rest = memoryview(part)
        while rest:
            rest = rest[os.write(descriptor, rest) :]


def _replace(path: str, parts: Iterable[bytes | memoryview], mode: int | None) -> None:
    if os.path.islink(path):
        path = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(path), f".rangekit-{os.urandom(6).hex()}.tmp")
    handler = _signal.getsignal(_signal.SIGINT)
    if handler == _signal.SIG_DFL:  # Ctrl-C must now wait for the draft to be removed
        _signal.signal(_signal.SIGINT, _signal.default_int_handler)
    try:
        with open(draft, "xb", buffering=0) as file:
            if mode is not None:
                os.chmod(draft, mode)
            _write(file.fileno(), parts)
        os.replace(draft, path)
    finally:
        if os.path.lexists(draft):
            os.unlink(draft)
        _signal.signal(_signal.SIGINT, handler)
