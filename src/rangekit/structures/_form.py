"""Which form is loaded. Only a module that was itself compiled can tell."""

from .bases.lifecycle import IS_COMPILED

COMPILED: bool = IS_COMPILED
