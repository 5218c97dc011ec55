"""`rangekit bundle`."""

from __future__ import annotations

import os

from ..bundle import bundle_problem, bundle_script
from ..bundle._script import MAX_SCRIPT, ScriptError
from ._arguments import Request
from ._files import Failure, cannot, input_name, open_input, same_file, write_error, write_output

JUDGE_LIMIT = 65536


def bundle(request: Request) -> None:
    """Write one bundle."""
    if request.problem:
        write_output(request.out, [bundle_problem(request.problem)])
        return
    name = input_name(request.file)
    if same_file(request.file, request.out):
        raise Failure(f"{request.out}: refusing to overwrite the script")
    folder = os.path.dirname(request.file)
    if os.path.islink(request.file):  # Python looks for modules beside the link's target
        folder = os.path.dirname(os.path.realpath(request.file))

    def place(file: str, line: int) -> str:
        return f"{os.path.join(folder, file) if file else name}:{line}"

    try:
        with open_input(request.file) as stream:
            made = bundle_script(stream.read(MAX_SCRIPT + 1), folder)
    except OSError as error:
        raise cannot("read", error.filename or name, error) from None
    except ScriptError as error:
        raise Failure(f"{place(error.file, error.line)}: {error.message}") from None
    if any(same_file(os.path.join(folder, file), request.out) for file in made.files):
        raise Failure(f"{request.out}: refusing to overwrite a module that the script imports")
    write_output(request.out, [made.code])
    for file, line, warning in made.warnings:
        write_error(f"{place(file, line)}: warning: {warning}")
    if len(made.code) > JUDGE_LIMIT:
        size = f"warning: the bundle has {len(made.code):,} bytes, and some judges allow 65,536"
        write_error(f"{size}: {made.reason}" if made.reason else size)
