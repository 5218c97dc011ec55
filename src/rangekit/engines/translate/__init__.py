"""A user's plain Python function, made into a program that runs on machine words.

`vetting` rebuilds the function so that it can reach nothing but numbers and known functions.
`tracing` runs that copy on the stand-ins of `symbols` and `tables`, and its `recording` becomes a
`program` of `instructions`. A program gives the function's result to the bit, or declines, and the
function is called. Only the compiled form imports this package, and only once it has use for it.
"""
