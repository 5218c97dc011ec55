"""Answers requests from standard input, so that the fuzzer can ask the other form too."""

import pickle
import sys
from dataclasses import astuple

from rangekit.bundle import bundle_script
from rangekit.bundle._script import ScriptError

from .running import solve


def bundle(script):
    try:
        return astuple(bundle_script(script, ""))
    except ScriptError as error:
        return f"{error.line}: {error.message}"


JOBS = {"solve": solve, "bundle": bundle}

if __name__ == "__main__":
    while sys.stdin.buffer.peek(1):
        job, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(JOBS[job](*arguments), sys.stdout.buffer)
        sys.stdout.buffer.flush()
