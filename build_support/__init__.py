"""What `setup.py` does to the source before it is compiled and installed."""
