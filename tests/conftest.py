"""Hypothesis profiles, and the check that the intended form of the library is loaded."""

import json
import os
from importlib import import_module

import pytest
from hypothesis import HealthCheck, Phase, settings

import rangekit

common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
# Shrinking a state machine's failure can take minutes, so only `make fuzz` does.
settings.register_profile(
    "quick", derandomize=True, max_examples=60, phases=[Phase.explicit, Phase.generate], **common
)
settings.register_profile("fuzz", max_examples=int(os.environ.get("EXAMPLES", 5000)), **common)
settings.load_profile(os.environ.get("RANGEKIT_PROFILE", "quick"))

# `make test-tiny` gives other sizes to the nodes. They must be set before an engine is imported.
for family in ("multiset", "ordered", "sequences"):
    constants = vars(import_module(f"rangekit.engines.{family}.constants"))
    replaced = json.loads(os.environ.get("RANGEKIT_CONSTANTS", "{}"))
    constants.update({name: replaced[name] for name in replaced if name in constants})

FORM = "compiled" if rangekit.COMPILED else "interpreted"


def pytest_configure():
    expected = os.environ.get("RANGEKIT_EXPECT", FORM)
    if expected != FORM:
        raise pytest.UsageError(f"expected the {expected} form, but the {FORM} one is loaded")


def pytest_report_header():
    return f"rangekit: {FORM}"
