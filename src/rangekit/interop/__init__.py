"""The boundary for foreign data: no other layer knows NumPy, pandas, polars, Arrow or xarray.

`libraries.source_of` wraps an argument in the `Source` of its library, which is in the file of that
library's name. A source gives its values out exactly, as a NumPy array, as codes or as objects, and
puts results back into its own kind of container. `arrays` and `times` have what the other layers do
to NumPy's arrays and scalars.

A library is used only if the caller has imported it, and may be half imported by another thread.
"""
