"""The solvers' answers: samples, the brute-force oracle and the C++ baselines."""

import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import workloads

from ..support import oracle
from ..support.model import HIGHEST, LOWEST
from ..support.running import INTERPRETED, ROOT, SAMPLES, command, compiled_only, pypy, solve

SHAPES = [(problem, shape) for problem, shapes in workloads.SHAPES.items() for shape in shapes]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("flags", [[], ["--strict"]])
def test_samples(sample, flags):
    expected = sample.with_suffix(".out").read_text()
    assert command("solve", sample.stem.partition("-")[0], sample, *flags) == (0, expected, "")


@pytest.mark.parametrize(("problem", "shape"), SHAPES)
def test_small_inputs_agree_with_the_oracle(problem, shape):
    for seed, size in enumerate([1, 2, 5, 17, 60, 400]):
        text = workloads.generate(problem, shape, seed, size / workloads.MAX_SIZE[problem])
        assert solve(problem, text, strict=True) == oracle.solve(problem, text)


def as_input(values, operations):
    rows = [(len(values), len(operations)), values, *operations]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


large = st.integers(-(2**58), 2**58) | st.integers(-9, 9)


@given(
    st.lists(large),
    st.lists(
        st.tuples(st.integers(1, 2), large) | st.tuples(st.just(3), st.integers(1, HIGHEST)),
        max_size=20,
    ),
)
def test_fireworks_beyond_the_statement(values, operations):
    text = as_input(values, operations)
    assert solve("fireworks", text) == oracle.solve("fireworks", text)


@given(st.lists(large, min_size=1, max_size=70), st.data())
def test_heights_beyond_the_statement(values, data):
    span = st.lists(st.integers(1, len(values)), min_size=2, max_size=2).map(sorted)
    step = st.tuples(st.integers(1, 3), span, st.integers(-(2**50), 2**50))
    steps = data.draw(st.lists(step, max_size=30))
    text = as_input(values, [(k, *span, t)[: 4 if k == 3 else 3] for k, span, t in steps])
    assert solve("heights", text) == oracle.solve("heights", text)


@pytest.mark.parametrize(
    ("problem", "values", "operations"),
    [
        ("heights", [LOWEST, HIGHEST], [(1, 1, 2)]),
        ("fireworks", [2**62] * 9, [(3, HIGHEST)]),
        *(("fireworks", [10**e + d], [(3, HIGHEST)]) for e in range(19) for d in (-1, 0)),
        ("cafe", [LOWEST, 0], [(3, 2**62), (3, 3), (1, -6), (3, 2), (2, 0), (3, 4)]),
        ("cafe", [], [(3, 5), (1, -10), (3, 5), (3, 3)]),
        ("heights", [], []),
    ],
)
def test_extreme_numbers(problem, values, operations):
    text = as_input(values, operations)
    assert solve(problem, text) == oracle.solve(problem, text)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_the_package_itself_runs_on_pypy(sample):
    argv = [pypy(), "-m", "rangekit", "solve", sample.stem.partition("-")[0], sample]
    found = subprocess.check_output(argv, env=INTERPRETED, text=True)
    assert found == sample.with_suffix(".out").read_text()


def test_long_output():
    assert solve("cafe", as_input([6], [(3, 2), (3, 4)] * 20_000)) == "SIM\nNAO\n" * 20_000


@pytest.fixture(scope="module")
def baselines(tmp_path_factory):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    folder = tmp_path_factory.mktemp("baselines")
    for problem in workloads.SHAPES:
        source = ROOT / "benchmarks" / "baselines" / f"{problem}.cpp"
        subprocess.run(["g++", "-O2", "-std=c++17", "-o", folder / problem, source], check=True)
        assert command("bundle", "--problem", problem, "-o", folder / f"{problem}.py")[0] == 0
    return folder


@compiled_only
@pytest.mark.full_size
@pytest.mark.parametrize(("problem", "shape"), SHAPES)
def test_full_size_agrees_with_the_baseline(problem, shape, baselines):
    """The command first; then the ready submission, which is the interpreted form, on PyPy."""
    data = workloads.generate(problem, shape).encode()
    expected = subprocess.check_output([baselines / problem], input=data)
    argv = [sys.executable, "-m", "rangekit", "solve", problem]
    assert subprocess.check_output(argv, input=data) == expected
    assert subprocess.check_output([*argv, "--strict"], input=data) == expected
    assert (
        subprocess.check_output([pypy(), "-I", baselines / f"{problem}.py"], input=data) == expected
    )
