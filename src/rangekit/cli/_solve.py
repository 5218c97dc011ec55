"""`rangekit solve`."""

from __future__ import annotations

import os

from ..problems._errors import InputError
from ..problems._run import run
from ..problems._source import MAX_BYTES, TOO_LARGE
from ..problems.cafe import solve_cafe
from ..problems.fireworks import solve_fireworks
from ..problems.heights import solve_heights
from ._arguments import Request
from ._files import Failure, cannot, input_name, open_input, same_file, write_output

SOLVERS = {"cafe": solve_cafe, "fireworks": solve_fireworks, "heights": solve_heights}


def solve(request: Request) -> None:
    """Answer one input."""
    name = input_name(request.file)
    if same_file(request.file, request.out):
        raise Failure(f"{request.out}: refusing to overwrite the input")
    solver = SOLVERS[str(request.problem)]
    try:
        with open_input(request.file) as stream:
            if os.fstat(stream.fileno()).st_size > MAX_BYTES:
                raise InputError(TOO_LARGE, 1)
            parts = run(solver, stream, request.strict)
    except InputError as error:
        raise Failure(f"{name}:{error.line}: {error.message}") from None
    except OSError as error:
        raise cannot("read", name, error) from None
    write_output(request.out, parts)
