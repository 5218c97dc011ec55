"""The command: arguments, files, messages and exit status."""

import os
import sys

from ._arguments import Request, parse_plain_solve
from ._files import Failure, end_on_signals, write_error


def parse(argv: list[str]) -> Request:
    """Return the request, or show help or the version and exit, or raise Failure."""
    request = parse_plain_solve(argv)
    if request is None:
        from ._usage import parse_in_full

        return parse_in_full(argv)
    return request


def main(argv: "list[str] | None" = None) -> int:
    """Run the command; return 0 when done, 1 for bad input and 2 for bad usage."""
    try:
        end_on_signals()
        request = parse(sys.argv[1:] if argv is None else argv)
        if request.command == "solve":
            from ._solve import solve

            solve(request)
        else:
            from ._bundle import bundle

            bundle(request)
    except Failure as failure:
        write_error(str(failure))
        return failure.status
    except MemoryError:
        write_error("out of memory")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def run_and_exit() -> None:
    """End the process with `main`'s status, sparing it the interpreter's slow teardown.

    Nothing is lost, since the command writes straight to file descriptors.
    """
    os._exit(main())
