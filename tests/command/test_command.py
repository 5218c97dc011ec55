"""The command as a process: arguments, files, signals and limits."""

import itertools
import os
import signal
import subprocess
import sys

import pytest

import rangekit
from rangekit.cli import _arguments, _usage, parse
from rangekit.cli._files import Failure

from ..support.running import COMMAND, caps_memory, command, compiled_only, posix_only, python

if os.name == "posix":
    import pty
    import resource

pytestmark = pytest.mark.process
GOOD, BAD = b"1 2\n6\n3 2\n3 4\n", b"1 2\n6\n3 2\n3\n"
ANSWER = "SIM\nNAO\n"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def limited(limit, value):
    return lambda: resource.setrlimit(limit, (value, value))


def test_version_names_the_form():
    form = "compiled" if rangekit.COMPILED else "interpreted"
    assert command("--version") == (0, f"rangekit {rangekit.__version__} ({form})\n", "")


@pytest.mark.parametrize("args", [["--help"], ["solve", "--help"]])
def test_help_explains_the_formats(args):
    status, text, _ = command(*args)
    assert status == 0
    assert all(form in text for form in ("3 k", "3 l r t", "2 K"))


@pytest.mark.parametrize(
    "line",
    [
        "",
        "solve",
        "solve tea",
        "solve cafe a b",
        "solve cafe -o",
        "solve cafe --st",
        "bundle",
        "bundle a --problem cafe",
        "run",
    ],
)
def test_bad_usage(line):
    status, out, error = command(*line.split())
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert error.startswith("rangekit: ")


def test_the_quick_parser_agrees_with_the_full_one():
    accepted = 0
    words = ["cafe", "x", "-", "-o", "--strict", "--"]
    for rest in (p for n in range(6) for p in itertools.product(words, repeat=n)):
        quick = _arguments.parse_plain_solve(["solve", *rest])
        if quick is not None:
            accepted += 1
            full = _usage.parse_in_full(["solve", *rest])
            for field in ("command", "problem", "file", "out", "strict"):
                assert getattr(quick, field) == getattr(full, field), rest
    assert accepted > 100
    with pytest.raises(Failure):
        parse(["solve", "cafe", "-o", "--strict"])


def test_solving_imports_nothing_heavy():
    code = """
import sys
before = set(sys.modules)
from rangekit.cli import main
main(["solve", "cafe"])
print(sorted((set(sys.modules) - before) & {"argparse", "typing", "re", "enum", "numpy"}))
"""
    assert python(code, input=GOOD.decode()) == ANSWER + "[]\n"


@pytest.mark.parametrize("args", [[], ["-"], ["-o", "-"]])
def test_standard_streams(args):
    assert command("solve", "cafe", *args, stdin=GOOD) == (0, ANSWER, "")


@posix_only("links and modes")
def test_out_is_replaced_whole_through_a_link_and_keeps_its_mode(tmp_path):
    out = tmp_path / "out"
    out.write_text("old and longer than the answer")
    out.chmod(0o640)
    (tmp_path / "link").symlink_to(out)
    assert command("solve", "cafe", "-o", tmp_path / "link", stdin=GOOD) == (0, "", "")
    assert (out.read_text(), out.stat().st_mode & 0o777) == (ANSWER, 0o640)
    assert sorted(os.listdir(tmp_path)) == ["link", "out"]


@pytest.mark.parametrize(
    "out", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "/dev/fd/3", "link"]
)
@pytest.mark.parametrize("redirection", [">", ">>"])
@posix_only("/dev/fd")
def test_out_may_name_an_open_descriptor(out, redirection, tmp_path):
    (tmp_path / "link").symlink_to("/dev/stdout")
    (tmp_path / "f").write_text("earlier\n")
    line = f'(echo before; "$@" solve cafe -o {out} 3>&1; echo after) {redirection} f'
    subprocess.run(["sh", "-c", line, "sh", *COMMAND], input=GOOD, cwd=tmp_path, check=True)
    earlier = "earlier\n" * (redirection == ">>")
    assert (tmp_path / "f").read_text() == f"{earlier}before\n{ANSWER}after\n"


def test_out_replaces_a_file_with_plain_line_ends(tmp_path):
    out = tmp_path / "the répertoire" / "out.txt"
    out.parent.mkdir()
    out.write_text("old and longer than the answer")
    assert command("solve", "cafe", "-o", out, stdin=GOOD.replace(b"\n", b"\r\n")) == (0, "", "")
    assert (out.read_bytes(), os.listdir(out.parent)) == (ANSWER.encode(), ["out.txt"])
    assert command("solve", "cafe", "-o", os.devnull, stdin=GOOD) == (0, "", "")


def test_bad_input_leaves_out_untouched(tmp_path):
    (tmp_path / "in").write_bytes(BAD)
    (tmp_path / "out").write_text("old")
    message = "rangekit: in:4: too few numbers; expected '3 X' on one line\n"
    assert command("solve", "cafe", "in", "-o", "out", cwd=tmp_path) == (1, "", message)
    assert command("solve", "cafe", stdin=BAD) == (1, "", message.replace("in:", "<stdin>:"))
    assert (tmp_path / "out").read_text() == "old"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        pytest.param(
            ["missing\nfile"],
            r"missing\nfile: cannot read: No such file or directory",
            marks=posix_only("file names"),
        ),
        (["missing"], "missing: cannot read: No such file or directory"),
        (["."], ".: cannot read: Is a directory"),
        (["in", "-o", "no/out"], "no/out: cannot write: No such file or directory"),
        (["in", "-o", "."], ".: cannot write: Is a directory"),
        (["in", "-o", "./in"], "./in: refusing to overwrite the input"),
    ],
)
def test_files_that_cannot_be_used(args, message, tmp_path):
    (tmp_path / "in").write_bytes(GOOD)
    assert command("solve", "cafe", *args, cwd=tmp_path) == (1, "", f"rangekit: {message}\n")
    assert os.listdir(tmp_path) == ["in"]


@posix_only("limit on file sizes")
def test_a_write_that_fails_half_way_leaves_out_untouched(tmp_path):
    (tmp_path / "out").write_text("old")
    full = limited(resource.RLIMIT_FSIZE, 5)
    result = command("solve", "cafe", "-o", "out", stdin=GOOD, cwd=tmp_path, preexec_fn=full)
    assert result == (1, "", "rangekit: out: cannot write: File too large\n")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out", "old")]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_behind_standard_output():
    with open("/dev/full", "wb") as full:
        done = subprocess.run(
            [*COMMAND, "solve", "cafe"], input=GOOD, stdout=full, stderr=subprocess.PIPE
        )
    assert done.returncode == 1
    assert done.stderr == b"rangekit: <stdout>: cannot write: No space left on device\n"


@posix_only("named pipes")
def test_a_named_pipe_is_written_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert command("solve", "cafe", "-o", tmp_path / "pipe", stdin=GOOD) == (0, "", "")
    assert os.read(reader, 99).decode() == ANSWER
    os.close(reader)


@posix_only("non-blocking pipes")
def test_a_non_blocking_pipe_is_waited_for():
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with subprocess.Popen([*COMMAND, "solve", "cafe"], **{**PIPES, "stdin": reader}) as process:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.5)
        os.write(writer, GOOD)
        os.close(writer)
        assert process.communicate(timeout=60) == (ANSWER.encode(), b"")
    os.close(reader)


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*COMMAND, "solve", "cafe"], **PIPES) as process:
        process.stdout.close()
        process.stdin.write(GOOD)
        process.stdin.close()
        assert (process.wait(60), process.stderr.read()) == (
            -signal.SIGPIPE if os.name == "posix" else 1,
            b"",
        )


@posix_only("signals")
def test_ctrl_c_ends_a_long_loop_quietly():
    """Each query scans every colour. When the write returns, minutes of work are under way."""
    colours = " ".join(str(i * 10**9) for i in range(100_000))
    data = (f"100000 1000000\n{colours}\n" + "3 7\n" * 20_000).encode()
    default = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen([*COMMAND, "solve", "fireworks"], **PIPES, **default) as process:
        process.stdin.write(data)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == -signal.SIGINT


@posix_only("terminals")
def test_a_terminal_is_told_how_to_end_the_input():
    keyboard, terminal = pty.openpty()
    os.write(keyboard, GOOD + b"\x04")
    done = subprocess.run(
        [*COMMAND, "solve", "cafe"], stdin=terminal, capture_output=True, timeout=60
    )
    os.close(keyboard)
    os.close(terminal)
    assert (done.stdout.decode(), b"Ctrl-D" in done.stderr) == (ANSWER, True)


def feed_forever(head, filler, memory, problem="cafe"):
    """Write up to 300 MiB, under a cap on memory; return the status, output and errors."""
    cap = limited(resource.RLIMIT_AS, memory << 20)
    with subprocess.Popen(
        [*COMMAND, "solve", problem], **PIPES, bufsize=0, preexec_fn=cap
    ) as process:
        block = filler * (2**20 // len(filler))
        with pytest.raises(BrokenPipeError):
            process.stdin.write(head)
            for _ in range(300):
                process.stdin.write(block)
        return process.wait(60), process.stdout.read(), process.stderr.read().decode()


@caps_memory
@pytest.mark.parametrize(
    ("head", "filler", "message"),
    [
        (b"", b"\n", "larger than the limit of 256 MiB"),
        (b"", b"0", "larger than the limit of 256 MiB"),
        (GOOD, b" ", "larger than the limit of 256 MiB"),
        (b"", b"7", "does not fit"),
        (b"", b"\0", "binary"),
        (b"", b"y\n", "found only text"),
        (b"1 1\n", b"1\n", "too few numbers"),
        (GOOD, b"3 1\n", "expected the end"),
    ],
)
def test_endless_input_is_refused(head, filler, message):
    status, out, error = feed_forever(head, filler, 200)
    assert (status, out, error.count("\n")) == (1, b"", 1)
    assert message in error


@caps_memory
@compiled_only
def test_running_out_of_memory_is_one_line():
    assert feed_forever(b"100000000 1\n", b"1 ", 200, "heights") == (
        1,
        b"",
        "rangekit: <stdin>:2: out of memory\n",
    )


def test_a_file_beyond_the_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "in", "wb") as file:
        file.truncate(2**28 + 1)
    message = "rangekit: in:1: the input is larger than the limit of 256 MiB\n"
    assert command("solve", "cafe", "in", cwd=tmp_path) == (1, "", message)
