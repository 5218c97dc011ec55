# Compiled only so that it need not be imported.
