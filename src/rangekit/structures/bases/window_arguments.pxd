from ...core.machine cimport *
