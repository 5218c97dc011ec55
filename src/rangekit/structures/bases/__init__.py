"""What the public classes share: their life cycle, base classes and iterators."""
