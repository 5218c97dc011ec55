"""Input as people save it: the clean file's result, or the line and the cause."""

import re

import pytest

from rangekit.problems import _source

from ..support.running import SAMPLES, solve

SAME = {
    "CRLF": lambda t: t.replace("\n", "\r\n"),
    "CR": lambda t: t.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "Ctrl-Z": lambda t: t + "\x1a",
    "Ctrl-Z on the last number": lambda t: t.rstrip() + "\x1a\r\n\x1a",
    "blank lines": lambda t: "\n \n" + t.replace("\n", "\n\n"),
    "tabs": lambda t: t.replace(" ", "\t"),
    "runs of spaces": lambda t: t.replace(" ", "   ").replace("\n", " \n  "),
    "UTF-8 BOM": lambda t: t.encode("utf-8-sig"),
    "UTF-16 LE": lambda t: ("\ufeff" + t.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 BE": lambda t: ("\ufeff" + t.replace("-", "\u2212")).encode("utf-16-be"),
    "UTF-32": lambda t: t.encode("utf-32"),
    "no-break spaces": lambda t: t.replace(" ", "\xa0"),
    "full-width spaces": lambda t: t.replace(" ", "\u3000").replace("-", "\u2212"),
    "plus signs": lambda t: re.sub(r"(?<![-\d])(\d)", r"+\1", t),
    "leading zeros": lambda t: re.sub(r"(\d+)", r"00\1", t),
    "many leading zeros": lambda t: re.sub(r"(\d+)", "0" * 700 + r"\1", t),
    "wrapped values": lambda t: re.sub(r"(\n\S+) (\S+) ", r"\1\n\2\n", t, count=1),
    "one line": lambda t: t.replace("\n", " "),
    "heading": lambda t: "Sample Input\nCopy\n\n" + t,
    "Markdown fences": lambda t: f"```text\n{t}```\n",
    "fences of tildes": lambda t: f"~~~\r\n{t}~~~",
    "heading in Chinese": lambda t: "输入\n" + t,
    "heading in Latin-1": lambda t: ("Entrée\n" + t).encode("latin-1"),
}


@pytest.fixture(params=[1 << 16, 4, 7])
def block(request, monkeypatch):
    """Tiny blocks put a boundary inside every token, character and line end."""
    monkeypatch.setattr(_source, "BLOCK", request.param)


@pytest.mark.parametrize("form", SAME)
def test_the_same_result_as_the_clean_file(form, block):
    for sample in SAMPLES:
        found = solve(sample.stem.partition("-")[0], SAME[form](sample.read_text()), strict=True)
        assert found == sample.with_suffix(".out").read_text()


FAULTS = [
    ("heights", "2 2\n5 6\n3 1 2\n1 1 2\n", "3: too few numbers; expected '3 l r t' on one line"),
    ("cafe", "1 2\n5\n\n3\n\n3 1\n", "4: too few numbers; expected '3 X'"),
    ("cafe", "1 1\n5\n3 \n1\n", "3: too few numbers"),
    ("cafe", "1 1\n5\n3", "3: too few numbers"),
    ("cafe", "1 1\n5\n4 1\n", "3: unknown operation 4; expected 1, 2 or 3"),
    (
        "cafe",
        "1 1\n5 6\n3 1\n",
        "2: unknown operation 6; expected 1, 2 or 3 (are there exactly N = 1",
    ),
    ("cafe", "2 1\n5\n3 1\n", "3: too few numbers; expected '1 G' on one line (are there exactly"),
    ("cafe", "1 3\n5\n3 1\n\n", "3: the input ends after 1 of Q = 3 operations"),
    ("cafe", "1 1\n5\n3 1\n3 1\n", "4: expected the end after Q = 1 operations, found '3'"),
    ("cafe", "9 1\n5 6\n", "2: the input ends after 2 of N = 9 values"),
    ("cafe", "9\n", "1: expected 'N Q' on one line"),
    ("cafe", "Input\n1\n1 0\n5\n", "2: expected 'N Q' on one line; if this number is a heading"),
    ("cafe", "-1 0\n", "1: N is -1; expected at least 0"),
    ("cafe", f"1 {10**18}\n5\n", "1: the header promises Q = 1000000000000000000, more than"),
    ("cafe", "100000000 100000000\n5\n", "2: the input ends after 1 of N = 100000000 values"),
    *(
        ("cafe", f"1 1\n5\n3 {token}\n", f"3: expected an integer, found '{token}'")
        for token in ("2.5", "1e5", "1_000", "-", "--1", "+-1", "1-", "0x10", "\uff15", "5a")
    ),
    ("cafe", "1 1\n5\n3 \x1b[2J\u200b\n", r"3: expected an integer, found '\x1b[2J\u200b'"),
    ("cafe", b"1 1\n5\xa05\n", r"2: expected an integer, found '5\xa05'; its encoding is not"),
    ("cafe", b"1 0\n5 \xa0", r"2: expected the end after Q = 0 operations, found '\xa0'; its enc"),
    ("cafe", "1 0\n5\n```\n1\n", "4: expected the end after Q = 0 operations, found '1'"),
    ("cafe", "1,1\n5\n", "1: expected an integer, found '1,1'; remove commas and semicolons"),
    ("cafe", "1 1\n5;\n", "2: expected an integer, found '5;'; remove commas and semicolons"),
    ("cafe", f"1 0\n{2**63}\n", "2: '9223372036854775808' does not fit a signed 64-bit"),
    ("cafe", f"1 0\n{-(2**63) - 1}\n", "2: '-9223372036854775809' does not fit"),
    ("cafe", f"1 0\n{2**64 + 5}\n", "2: '18446744073709551621' does not fit"),
    ("cafe", "Input 1\n1 0\n5\n", "1: a heading with a digit could be data; remove"),
    ("cafe", "Sample\nCase#2\n1 0\n5\n", "2: a heading with a digit could be data; remove"),
    ("cafe", "", "1: expected the line 'N Q', but the input is empty"),
    ("cafe", " \n\n", "1: expected the line 'N Q', but the input is empty"),
    ("cafe", "hello", "1: expected the line 'N Q', but found only text such as 'hello'"),
    ("cafe", b"\x7fELF\0\0", "1: the input is binary"),
    ("cafe", "1 0\n5\n".encode("utf-16-le"), "1: the input is binary, or UTF-16 without"),
    ("cafe", "1 1\n5\n\x1a3 1\n", "3: a Ctrl-Z character"),
    ("heights", "2 1\n5 6\n1 0 2\n", "3: a position is 0; expected 1 to 2"),
    ("heights", "2 1\n5 6\n2 1 3\n", "3: a position is 3; expected 1 to 2"),
    ("heights", "0 1\n2 1 1\n", "2: a position is 1; N is 0"),
    ("heights", "2 1\n5 6\n3 2 1 0\n", "3: l is 2 and r is 1; expected l <= r"),
    ("heights", f"2 1\n5 6\n3 1 2 {2**62}\n", "3: this update overflows"),
    ("fireworks", f"1 1\n5\n2 {2**63 - 5}\n", "3: this update overflows"),
    ("fireworks", "1 1\n5\n3 0\n", "3: k is 0; expected at least 1"),
    ("cafe", "1 1\n5\n3 -2\n", "3: X is -2; expected at least 1"),
    ("cafe", "2 1\n5 6\n2 2\n", "3: K is 2 with 2 held; at least one must remain"),
    ("cafe", "2 1\n5 6\n2 -1\n", "3: K is -1; expected at least 0"),
]


@pytest.mark.parametrize(("problem", "data", "message"), FAULTS)
def test_a_fault_is_named_at_its_line(problem, data, message, block):
    assert solve(problem, data).startswith(message)
    if isinstance(data, str):
        assert solve(problem, data.replace("\n", "\r\n").encode("utf-16")).startswith(message)


def test_millions_of_digits():
    assert solve("cafe", "1 0\n" + "9" * 3_000_000) == (
        "2: '999999999999999999999999...' does not fit a signed 64-bit integer"
    )
    assert solve("cafe", "1 1\n-" + "0" * 3_000_000 + "12\n3 4") == "SIM\n"
    assert "does not fit" in solve("cafe", "1 0\n" + "0" * 100_000 + "1" + "0" * 100_000)


MILLION = 10**6


@pytest.mark.parametrize(
    ("problem", "template", "low", "high", "line"),
    [
        ("fireworks", "1 1\n{}\n3 1", -(MILLION**2), MILLION**2, 2),
        ("fireworks", "1 1\n{0}\n1 {0}", -(MILLION**2), MILLION**2, 2),
        ("fireworks", f"1 1\n{MILLION**2}\n1 {{}}", MILLION**2 - 200_000, MILLION**2, 3),
        ("fireworks", "1 1\n0\n2 {}", -MILLION, MILLION, 3),
        ("fireworks", "1 2\n0\n3 5\n3 {}", 6, MILLION**2, 4),
        ("fireworks", "3 1\n0\n{}\n0\n3 1", -200_000, 200_000, 3),
        ("fireworks", "1 2\n0\n2 7\n1 {}", -199_993, 200_007, 4),
        ("heights", "1 1\n{}\n1 1 1", 1, 10**8, 2),
        ("heights", "1 1\n5\n3 1 1 {}", 0, 10**4, 3),
        ("cafe", "1 1\n{}\n3 1", 1, 10**9, 2),
        ("cafe", "1 1\n5\n1 {}", 1, 10**9, 3),
    ],
)
def test_strict_limits_are_exact(problem, template, low, high, line):
    for value in (low, high):
        assert ":" not in solve(problem, template.format(value), strict=True)
    for value in (low - 1, high + 1):
        assert ":" not in solve(problem, template.format(value))
        assert re.match(
            f"{line}: .*the statement allows", solve(problem, template.format(value), True)
        )


@pytest.mark.parametrize(
    ("problem", "data", "message"),
    [
        ("fireworks", "300001 1", "1: N is 300001; the statement allows 1 to 300000"),
        ("heights", "1 100001", "1: Q is 100001; the statement allows 1 to 100000"),
        ("cafe", "1 0\n5", "1: Q is 0; the statement allows 1 to 100000"),
        ("cafe", "1 1\n5\n2 0", "3: K is 0; the statement allows 1 to 100000"),
        (
            "cafe",
            "1 1\n5\n3 1000000001",
            "3: X is 1000000001; the statement allows 1 to 1000000000",
        ),
    ],
)
def test_strict_counts(problem, data, message):
    assert solve(problem, data, strict=True) == message
