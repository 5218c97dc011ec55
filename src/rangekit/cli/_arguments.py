"""Reading the command line.

Importing argparse takes longer than most solves. So a plainly spelled `solve` is recognised here,
and everything else, including every mistake, goes to `_usage`.
"""

from __future__ import annotations

PROBLEMS = ("fireworks", "heights", "cafe")


class Request:
    """What was asked for. A `file` or `out` of "-" is standard input or output."""

    command = "solve"
    problem: str | None = None
    file = "-"
    out = "-"
    strict = False


def is_option(word: str) -> bool:
    """Say whether a word is anything but a file's name."""
    return word.startswith("-") and word != "-"


def parse_plain_solve(argv: list[str]) -> Request | None:
    """Recognise `solve PROBLEM [FILE]` with `-o OUT` and `--strict` anywhere."""
    request = Request()
    names = []
    words = iter(argv[1:])
    for word in words:
        if word == "--strict":
            request.strict = True
        elif word == "-o":
            request.out = next(words, "--")
            if is_option(request.out):
                return None
        elif is_option(word):
            return None
        else:
            names.append(word)
    if argv[:1] != ["solve"] or not 1 <= len(names) <= 2 or names[0] not in PROBLEMS:
        return None
    request.problem, request.file = [*names, "-"][:2]
    return request
