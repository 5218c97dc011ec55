"""Nothing public may escape the shared tests."""

import inspect
import re

import rangekit

from ..support import invariants
from ..support.registry import ENTRIES, FUNCTIONS, MAIN, PARTS, each
from ..support.specimens import specimens


def test_everything_public_is_registered():
    assert {*MAIN, *FUNCTIONS}.union(*PARTS.values()) == set(rangekit.__all__) - {"COMPILED"}
    assert set(MAIN) == set(invariants.CHECKS)
    assert set(MAIN) == {type(container).__name__ for container in specimens().values()}
    assert all(inspect.isclass(getattr(rangekit, name)) for name in MAIN)


@each()
def test_an_entry_calls_every_public_method(build):
    text = ";".join(
        f"{e.make};{e.total};{e.reads};{e.writes}" for e in ENTRIES.values() if e.name == build.name
    )
    public = {name for name in dir(getattr(rangekit, build.name)) if name[0] != "_"}
    assert public - set(re.findall(r"\.(\w+)", text)) == set(build.refused.split())
