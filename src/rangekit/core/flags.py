"""Which form is being made. The build and the bundler replace each name by its value.

That removes the branch of `if COMPILED` or `if TYPE_CHECKING` that does not apply, before any name
in it is looked up. The build does the same for the names in a family's `constants.py`.
"""

COMPILED = False  # true inside a compiled module
BUNDLED = False  # true inside a bundle
TYPE_CHECKING = False
ARRAYS = True  # false inside a bundle whose script uses no array library


def uses(*methods: str) -> bool:
    """Say whether the program may call one of some public methods. Only the bundler can tell."""
    return True
