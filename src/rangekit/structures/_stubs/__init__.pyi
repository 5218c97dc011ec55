"""The containers as type checkers see them, since a compiled class cannot derive from Generic.

The types are written here. The docstrings are copied from the source by `make stubs`, and a test
holds both them and the signatures to it.
"""
