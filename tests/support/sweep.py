"""Interrupts calls at every line, as a signal's handler could. This text also runs in bundles.

The handler reads the container and then raises. What it reads, and what is read afterwards, must be
the state before the call or after it; or the container must refuse.
"""

import sys


class Interrupt(BaseException):
    pass


def observe(reads, names):
    """Return the result of each read, or None if the container refuses."""
    results = []
    for read in reads:
        try:
            results.append(repr(eval(read, names)))
        except RuntimeError:
            return None
        except (IndexError, KeyError, ValueError) as error:
            results.append(type(error).__name__)
    return results


def is_locking(frame):
    """Say whether the lock is being taken or released. An interruption there may leave it held."""
    while frame and frame.f_code.co_name not in ("__enter__", "__exit__"):
        frame = frame.f_back
    return frame is not None


def traced(code, names, on_line):
    def trace(frame, event, argument):
        if not frame.f_globals.get("__name__", "").startswith("rangekit"):
            return None
        if event == "line":
            on_line(frame)
        return trace

    sys.settrace(trace)
    try:
        eval(code, names)
    finally:
        sys.settrace(None)


def sweep(setup, call, reads, cheap, names):
    """Interrupt `call` at the first and the last run of each line; return how many that made."""
    make, prepare, code = (compile(text, "", "eval") for text in (*setup, call))
    reads = [compile(text, "", "eval") for text in reads]

    def fresh():
        names["c"] = eval(make, names)
        eval(prepare, names)

    fresh()
    states = [observe(reads, names)]
    fresh()
    lines = []
    traced(code, names, lambda f: lines.append((f.f_code, f.f_lineno, is_locking(f))))
    states.append(observe(reads, names))
    assert None not in states
    numbered = list(enumerate(lines))
    points = {
        *{line: i for i, line in numbered}.values(),
        *{line: i for i, line in numbered[::-1]}.values(),
    }
    for point in points:
        fresh()
        left = [point]

        def handler(_, left=left, point=point):
            left[0] -= 1
            if left[0] == -1:
                seen = observe(reads[:2], names)
                assert seen in [None, *(state[:2] for state in states)], (call, point, lines[point])
                raise Interrupt

        try:
            traced(code, names, handler)
        except Interrupt:
            pass
        after = observe(reads, names)
        assert after in [None, *states], (call, point, lines[point])
        guarding = any(locking for *_, locking in lines[point : point + 2])
        assert after or guarding or not cheap, (call, point, lines[point])
    return len(points)
