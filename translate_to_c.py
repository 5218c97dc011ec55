"""One step of setup.py. It is a module of its own so that worker processes can import it."""

from unittest.mock import patch

from Cython.Build import cythonize
from Cython.Compiler.Nodes import CClassDefNode

CLASS_DIRECTIVES = ("no_gc", "freelist")


def translate(module, **options):
    """Translate one module to C, and honour the `CLASS_DIRECTIVES` in its .pxd.

    Cython drops them when it meets the class again in the .py, which cannot repeat them without
    importing Cython. tests/build/test_native.py fails if they stop taking effect.
    """
    analyse = CClassDefNode.analyse_declarations

    def analyse_and_keep(node, env):
        declared = env.lookup_here(node.class_name)
        given = getattr(declared and declared.type.scope, "directives", {})
        analyse(node, env)
        kept = {name: given[name] for name in CLASS_DIRECTIVES if given.get(name)}
        node.scope.directives = node.scope.directives | kept

    with patch.object(CClassDefNode, "analyse_declarations", analyse_and_keep):
        return cythonize([module], **options)
