"""The algorithms, a package a family. They take arguments that are already checked."""
