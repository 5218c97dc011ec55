"""The examples in the manual, in docstrings and in examples/."""

import ast
import doctest
import re
import subprocess
import sys

import pytest

import rangekit

from ..support.running import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_EXAMPLES = [
    p for p in [*PAGES, *sorted((ROOT / "src").rglob("*.py"))] if ">>> " in p.read_text()
]


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.name)
def test_doctests(path):
    texts, names = [path.read_text()], {}
    if path.suffix == ".py":  # read from the source, so that both forms run the same examples
        holders = (ast.ClassDef, ast.FunctionDef)
        texts = [
            ast.get_docstring(n) for n in ast.walk(ast.parse(texts[0])) if isinstance(n, holders)
        ]
        names = {name: getattr(rangekit, name) for name in rangekit.__all__}
    runner = doctest.DocTestRunner()
    for text in filter(None, texts):
        runner.run(doctest.DocTestParser().get_doctest(text, dict(names), path.name, str(path), 0))
    assert runner.tries and not runner.failures


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
@pytest.mark.tooling
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text()):
        path = page.parent / target
        assert path.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in path.read_text().lower().replace(
            "?", ""
        )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("prioritized_replay", "value of the first state: 0.135 (exact: 0.135)\n"),
        (
            "room_capacity",
            "wedding: overbooked on 2027-03-06, with 3 rooms free\ncyclists: booked\n",
        ),
        ("rolling_prices", "price 4050  median 1010  minimum 998  spike\nprice 1009  median 1010"),
        ("order_book", "400 shares reach 101.25; the best offer is then (101.25, 150)\n"),
        ("live_bookings", "singles: 11:00, not 09:30\npractice: 09:30\ncourt time booked: 3:30:00"),
        ("late_arrivals", "12:01:40 99: 3 readings, mean 42.0, peak 55\n"),
        ("text_buffer", "1003 lines; then come 'cut' and 'line 9000'\n10000 lines"),
        ("sensor_gaps", "03:00 glitch: 1e+17, against 20.8\nlast mean: 20.285"),
        ("card_features", "card 7 paid 900, where"),
        ("live_features", "5000 of 5000 rows"),
        ("maintenance_windows", "Fri 15:00 storage: the last window closed at 03:"),
        ("grid_step", "best step: 250 ms, which moves a timestamp by 3 ms on average\n"),
    ],
)
@pytest.mark.tooling
def test_examples(name, expected):
    script = ROOT / "examples" / f"{name}.py"
    assert expected in subprocess.check_output([sys.executable, script], text=True)
