"""Reading a stream of operations, and one short solver a problem."""
