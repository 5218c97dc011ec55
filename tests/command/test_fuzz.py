"""Fuzzing the reader and the bundler. `make fuzz` runs these for much longer.

Every input also goes to an interpreted process, which must give the same output or message.
"""

import ast
import pickle
import re
import subprocess
import sys
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import workloads

from ..support import oracle, twin
from ..support.running import INTERPRETED, ROOT, SAMPLES, compiled_only

pytestmark = [compiled_only, pytest.mark.fuzz]
PROBLEMS = st.sampled_from(sorted(oracle.SOLVERS))
many = settings(max_examples=settings().max_examples * 10)


@pytest.fixture(scope="module")
def both():
    argv = [sys.executable, "-m", "tests.support.twin"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(argv, env=INTERPRETED, cwd=ROOT, **pipes) as other:

        def both(job, *arguments):
            result = twin.JOBS[job](*arguments)
            pickle.dump((job, arguments), other.stdin)
            other.stdin.flush()
            assert pickle.load(other.stdout) == result
            return result

        yield both


def check_message(message):
    assert re.fullmatch(r"[1-9]\d*: .+", message)
    assert message.isprintable() and len(message) < 400


pieces = st.one_of(
    st.sampled_from([b" ", b"\n", b"\r", b"\t", b"\x1a", b"\0", b"-", b"+", b",", b"0" * 17, b""]),
    st.sampled_from("\xa0\u3000\u2212\ufeff\u2028").map(str.encode),
    st.integers(-3, 9).map(b"%d".__mod__),
    st.integers(-(2**64), 2**64).map(b"%d".__mod__),
    st.binary(max_size=3),
)


def edited(data, edits):
    for place, length, piece in edits:
        at = place % (len(data) + 1)
        data = data[:at] + piece + data[at + length :]
    return data


def edits_of(pieces):
    return st.lists(st.tuples(st.integers(0, 999), st.integers(0, 2), pieces), max_size=3)


@many
@given(st.sampled_from(SAMPLES), edits_of(pieces), st.booleans())
def test_a_damaged_sample_is_refused_or_answered_rightly(both, sample, edits, strict):
    problem = sample.stem.partition("-")[0]
    data = edited(sample.read_bytes(), edits)
    result = both("solve", problem, data, strict)
    if ":" in result:
        check_message(result)
    else:
        text = data.decode(errors="replace").replace("\u2212", "-")
        assert result == oracle.solve(problem, " ".join(re.findall(r"-?[0-9]+", text)))


@many
@given(PROBLEMS, st.sampled_from([b"", b"2 2\n", b"\xff\xfe", b"\xfe\xff"]), st.lists(pieces))
def test_any_bytes(both, problem, head, rest):
    result = both("solve", problem, head + b"".join(rest))
    if ":" in result:
        check_message(result)


@many
@given(st.integers(0, 2**63 - 1), st.integers(0, 63), st.sampled_from(["", "-", "+", "0", "-000"]))
def test_every_length_of_number_is_read_and_written(both, number, shift, prefix):
    token = f"{prefix}{number >> shift}"
    assert (
        both("solve", "heights", f"2 1\n{token} {2**63 - 1}\n1 1 2")
        == f"{2**63 - 1 - int(token)}\n"
    )
    assert both("solve", "heights", f"2 1\n0 {token}\n1 1 2") == f"{max(0, int(token))}\n"


@many
@given(PROBLEMS, st.integers(0, 99), edits_of(pieces))
def test_a_damaged_long_input_reads_alike_in_blocks_and_by_tokens(both, problem, seed, edits):
    """Only the compiled form has the block paths, which need some dozens of numbers to start."""
    shapes = sorted(workloads.SHAPES[problem])
    scale = 60 / workloads.MAX_SIZE[problem]
    text = workloads.generate(problem, shapes[seed % len(shapes)], seed, scale)
    result = both("solve", problem, edited(text.encode(), [(3 * a, b, c) for a, b, c in edits]))
    assert edits or result == oracle.solve(problem, text)


statements = st.sampled_from(
    [
        *("#!/bin/python", "# coding: latin-1", "# é", "", "\f", '"""doc\né"""', "('doc')"),
        *("from __future__ import annotations", "from __future__ import (\n division\n)"),
        *("import rangekit", "import rangekit as rk", "from rangekit import *", "rk.COMPILED"),
        *("def f():\n import rangekit", "@f\nclass C: pass", "'import rangekit'", "_rangekit_ = 1"),
    ]
)
separators = st.sampled_from(["\n", "\n", "\r\n", "\r", "; ", ";\n", " # c\n", "; \\\n", " \\\n\n"])
junk = st.sampled_from([b"\\", b"\n", b";", b"'", b"\xef\xbb\xbf", b"\xff", b"\0", b"(", b" "])


@pytest.mark.tooling
@many
@given(st.lists(st.tuples(statements, separators), max_size=5), st.just([]) | edits_of(junk))
def test_a_script_is_refused_or_keeps_its_statements(both, parts, edits):
    script = edited("".join(a + b for a, b in parts).encode(), edits)
    result = both("bundle", script)
    if isinstance(result, str):
        check_message(result)
    elif result[0] != script:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            before, after = (ast.parse(re.sub(rb"\r\n?", b"\n", s)) for s in (script, result[0]))
            compile(after, "", "exec", dont_inherit=True)
        assert ast.get_docstring(after) == ast.get_docstring(before)
        at = next(
            i for i, n in enumerate(after.body) if getattr(n, "name", "").startswith("_rangekit")
        )
        del after.body[at : at + 4]
        assert ast.dump(after) == ast.dump(before)
