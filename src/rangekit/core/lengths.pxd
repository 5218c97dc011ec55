from .machine cimport *
