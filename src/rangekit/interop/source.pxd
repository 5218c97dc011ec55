# Compiled only to spare an import.
