"""`rangekit bundle`."""

from __future__ import annotations

import os

from ..bundle import bundle_problem, bundle_script
from ..problems._errors import InputError
from ._arguments import Request
from ._files import Failure, cannot, input_name, open_input, same_file, write_error, write_output

JUDGE_LIMIT = 65536
MAX_SCRIPT = 1 << 22


def bundle(request: Request) -> None:
    """Write one bundle."""
    if request.problem:
        write_output(request.out, [bundle_problem(request.problem)])
        return
    name = input_name(request.file)
    if same_file(request.file, request.out):
        raise Failure(f"{request.out}: refusing to overwrite the script")
    try:
        with open_input(request.file) as stream:
            source = stream.read(MAX_SCRIPT + 1)
    except OSError as error:
        raise cannot("read", name, error) from None
    try:
        if len(source) > MAX_SCRIPT:
            raise InputError("the script is larger than the limit of 4 MiB", 1)
        code, warnings = bundle_script(source, os.path.dirname(request.file))
    except InputError as error:
        raise Failure(f"{name}:{error.line}: {error.message}") from None
    write_output(request.out, [code])
    for line, warning in warnings:
        write_error(f"{name}:{line}: warning: {warning}")
    if len(code) > JUDGE_LIMIT:
        write_error(f"warning: the bundle has {len(code):,} bytes; some judges allow 65,536")
