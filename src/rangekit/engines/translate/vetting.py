"""Making a copy of a function that is safe to trace, or saying why there is none.

Tracing sees only what a function does to its arguments. So its bytecode is held to a list of
instructions that can do nothing else: no `is` but `is None`, no `try`, no stores outside the call.
An instruction that a later Python adds is refused until it is listed. The copy's globals, closure
and defaults hold only numbers, stand-ins, known functions and vetted helpers; a `Watch` records
where each came from, so that a later change is noticed.
"""

from __future__ import annotations

import dis
from collections import namedtuple
from types import CellType, CodeType, FunctionType, ModuleType

from ...core.flags import TYPE_CHECKING
from .layout import is_named_tuple
from .program import version_of
from .symbols import SUBSTITUTES, Refusal
from .tables import TupleTable, symbolic_len, table_of

if TYPE_CHECKING:
    from typing import Any

    from .symbols import Path

INSTRUCTIONS = """
    BINARY_ADD BINARY_AND BINARY_FLOOR_DIVIDE BINARY_LSHIFT BINARY_MODULO BINARY_MULTIPLY BINARY_OP
    BINARY_OR BINARY_POWER BINARY_RSHIFT BINARY_SLICE BINARY_SUBSCR BINARY_SUBTRACT
    BINARY_TRUE_DIVIDE BINARY_XOR BUILD_CONST_KEY_MAP BUILD_LIST BUILD_SLICE BUILD_TUPLE CALL
    CALL_FUNCTION CALL_FUNCTION_EX CALL_FUNCTION_KW CALL_INTRINSIC_1 CALL_KW CALL_METHOD COMPARE_OP
    CONTAINS_OP COPY COPY_FREE_VARS DELETE_FAST DUP_TOP DUP_TOP_TWO END_FOR EXTENDED_ARG FOR_ITER
    GEN_START GET_ITER INPLACE_ADD INPLACE_AND INPLACE_FLOOR_DIVIDE INPLACE_LSHIFT INPLACE_MODULO
    INPLACE_MULTIPLY INPLACE_OR INPLACE_POWER INPLACE_RSHIFT INPLACE_SUBTRACT INPLACE_TRUE_DIVIDE
    INPLACE_XOR JUMP_ABSOLUTE JUMP_BACKWARD JUMP_BACKWARD_NO_INTERRUPT JUMP_FORWARD
    JUMP_IF_FALSE_OR_POP JUMP_IF_TRUE_OR_POP KW_NAMES LIST_APPEND LIST_EXTEND LIST_TO_TUPLE
    LOAD_CLOSURE LOAD_CONST LOAD_DEREF LOAD_FAST LOAD_FAST_AND_CLEAR LOAD_FAST_BORROW
    LOAD_FAST_BORROW_LOAD_FAST_BORROW LOAD_FAST_CHECK LOAD_FAST_LOAD_FAST LOAD_GLOBAL LOAD_SMALL_INT
    MAKE_CELL MAKE_FUNCTION NOP NOT_TAKEN POP_ITER POP_JUMP_BACKWARD_IF_FALSE
    POP_JUMP_BACKWARD_IF_TRUE POP_JUMP_FORWARD_IF_FALSE POP_JUMP_FORWARD_IF_TRUE POP_JUMP_IF_FALSE
    POP_JUMP_IF_TRUE POP_TOP PRECALL PUSH_NULL RERAISE RESUME RETURN_CONST RETURN_GENERATOR
    RETURN_VALUE ROT_FOUR ROT_N ROT_THREE ROT_TWO SET_FUNCTION_ATTRIBUTE STORE_DEREF STORE_FAST
    STORE_FAST_LOAD_FAST STORE_FAST_STORE_FAST STORE_SLICE STORE_SUBSCR SWAP TO_BOOL UNARY_INVERT
    UNARY_NEGATIVE UNARY_NOT UNARY_POSITIVE UNPACK_EX UNPACK_SEQUENCE YIELD_VALUE
    LOAD_ATTR LOAD_METHOD LOAD_COMMON_CONSTANT POP_JUMP_IF_NONE POP_JUMP_IF_NOT_NONE
    POP_JUMP_FORWARD_IF_NONE POP_JUMP_FORWARD_IF_NOT_NONE POP_JUMP_BACKWARD_IF_NONE
    POP_JUMP_BACKWARD_IF_NOT_NONE
"""
ALLOWED = frozenset(INSTRUCTIONS.split())
INTRINSICS = (
    "INTRINSIC_LIST_TO_TUPLE",
    "INTRINSIC_STOPITERATION_ERROR",
    "INTRINSIC_UNARY_POSITIVE",
)
# What the commoner instructions that are refused mean to a user, by a part of their names.
MEANINGS = {
    "IS_OP": "'is'",
    "EXC": "'try'",
    "FINALLY": "'try'",
    "RAISE": "'raise' or 'assert'",
    "ASSERT": "'assert'",
    "STORE_": "an assignment outside the call",
    "IMPORT": "'import'",
    "MAP": "a dict",
    "SET": "a set",
}


LONGEST_TUPLE = 256  # a longer one can only be indexed


class Watch:
    """All that a function read from outside: `entries` of dicts, and `attributes` of objects.

    `functions` has it and its helpers, each with its code and its defaults, and `classes` the named
    tuples, each with its version. `path` is the run that is being traced.
    """

    ABSENT = object()
    path: Path

    def __init__(self) -> None:
        self.entries: list[tuple[dict[str, Any], str, object]] = []
        self.attributes: list[tuple[object, str, object]] = []
        self.functions: list[tuple[FunctionType, CodeType, object]] = []
        self.classes: list[tuple[type, int]] = []
        self.stand_ins: dict[type, Any] = {}
        self.copies: dict[FunctionType, FunctionType] = {}

    def entry(self, names: dict[str, Any], name: str) -> Any:
        """Read an entry of a dict, or `ABSENT`."""
        if type(names) is not dict:
            raise Refusal("its globals are no plain dict")
        value = names.get(name, self.ABSENT)
        if not any(seen is names and known == name for seen, known, _ in self.entries):
            self.entries.append((names, name, value))
        return value

    def attribute(self, owner: object, name: str) -> Any:
        """Read an attribute."""
        value = getattr(owner, name)
        self.attributes.append((owner, name, value))
        return value

    def safe(self, value: Any, name: str) -> Any:
        """Return what the traced copy gets in place of a value from outside."""
        if value is None or type(value) in (int, float, bool, range):
            return value
        if type(value) is list or (type(value) is tuple and len(value) > LONGEST_TUPLE):
            return table_of(value, lambda: self.path)
        if type(value) is tuple:
            items = TupleTable(self.safe(item, name) for item in value)
            items._table = table_of(value, lambda: self.path)
            return items
        if is_named_tuple(type(value)):
            return self.stand_in(type(value))._make(
                self.safe(item, name) for item in tuple.__iter__(value)
            )
        if isinstance(value, type) and is_named_tuple(value):
            return self.stand_in(value)
        if value is len:
            return symbolic_len
        if type(value) is FunctionType:
            return self.copies.get(value) or self.copy(value)
        if type(value) is ModuleType:
            return ModuleView(self, value)
        for known, substitute in SUBSTITUTES.items():
            if value is known:
                return substitute
        if value is self.ABSENT:
            raise Refusal(f"{name} is not defined")
        raise Refusal(
            f"{name} is not a number, a list, a tuple or a plain function that is known to be pure"
        )

    def stand_in(self, cls: Any) -> Any:
        """Return a named tuple like the user's, whose methods are vetted when first used."""
        if cls not in self.stand_ins:
            new = cls.__new__
            self.functions.append((new, new.__code__, new.__defaults__))
            self.classes.append((cls, version_of(cls)))
            defaults = self.safe(new.__defaults__, "a default")
            fields = namedtuple("Traced", cls._fields, rename=True, defaults=defaults)  # type: ignore[misc]
            generated = vars(fields)
            # Of two operands, Python first asks the one whose class derives from the other's.
            bases = [self.stand_in(base) for base in cls.__bases__ if is_named_tuple(base)]
            made = self.stand_ins[cls] = type("Traced", (fields, *bases), {"__slots__": ()})
            for base in reversed(cls.__mro__[:-2]):
                for name, member in vars(base).items():
                    if not is_generated(name, member, generated.get(name)):
                        setattr(made, name, Member(self, member, name))
        return self.stand_ins[cls]

    def copy(self, function: FunctionType) -> FunctionType:
        """Return the copy of a function."""
        code, defaults = function.__code__, function.__defaults__
        self.functions.append((function, code, defaults))
        names: dict[str, Any] = {"__builtins__": {}, "<traced>": True}
        cells = tuple(CellType() for _ in code.co_freevars)
        clone = self.copies[function] = FunctionType(code, names, None, None, cells)
        try:
            self.vet(code, set(code.co_freevars), function, names)
            for name, cell, given in zip(code.co_freevars, cells, function.__closure__ or ()):
                if given == CellType():
                    raise Refusal("a variable of its closure has no value")
                cell.cell_contents = self.safe(self.attribute(given, "cell_contents"), name)
            clone.__defaults__ = defaults and tuple(self.safe(x, "a default") for x in defaults)
            if code.co_kwonlyargcount:
                options = self.attribute(function, "__kwdefaults__") or {}
                clone.__kwdefaults__ = {n: self.safe(self.entry(options, n), n) for n in options}
        except Refusal as refusal:
            if refusal.code is None:
                refusal.code, refusal.line = code, code.co_firstlineno
            raise
        return clone

    def vet(self, code: CodeType, outer: set[str], function: Any, names: dict[str, Any]) -> None:
        """Check some code and what it defines, and put the globals that it reads into `names`.

        `outer` are its variables that outlive the call.
        """
        lines = dict(dis.findlinestarts(code))
        line = code.co_firstlineno
        recent = ["", "", ""]
        inner = [constant for constant in code.co_consts if type(constant) is CodeType]
        has_options = any(helper.co_kwonlyargcount for helper in inner)  # their defaults are a dict
        try:
            for step in dis.get_instructions(code):
                line = lines.get(step.offset) or line
                if step.opname != "BUILD_MAP" or not has_options:
                    check_step(step, recent, outer)
                if step.opname == "LOAD_GLOBAL":
                    value = self.entry(function.__globals__, step.argval)
                    if value is self.ABSENT:
                        value = self.entry(function.__builtins__, step.argval)
                    names[step.argval] = self.safe(value, step.argval)
                if step.opname != "EXTENDED_ARG":
                    is_none = step.argrepr == "None" and "CONST" in step.opname
                    recent = [*recent[1:], "None" if is_none else step.opname]
        except Refusal as refusal:
            if refusal.code is None:
                refusal.code, refusal.line = code, line
            raise
        for helper in inner:
            # Python keeps a helper's annotations as code that has no name, and so cannot be called.
            if (
                helper.co_name != "__annotate__"
                or helper.co_name in code.co_varnames + code.co_cellvars
            ):
                self.vet(helper, outer.intersection(helper.co_freevars), function, names)


def check_step(step: dis.Instruction, recent: list[str], outer: set[str]) -> None:
    """Refuse an instruction that tracing could not account for."""
    name = step.opname
    if name == "IS_OP" and recent[1:] == ["COPY", "LOAD_COMMON_CONSTANT"]:
        return  # Python's own test of whether `tuple`, `all` or `any` is the built-in one
    if name == "IS_OP" and recent[-1] == "None" and not step.is_jump_target:
        return
    if name not in ALLOWED or (name == "STORE_DEREF" and step.argval in outer):
        meaning = next((text for part, text in MEANINGS.items() if part in name), None)
        raise Refusal(f"it uses {meaning or 'the instruction ' + name}")
    if name == "CALL_INTRINSIC_1" and step.argrepr not in INTRINSICS:
        raise Refusal(f"it uses the instruction {step.argrepr}")
    if name in ("LOAD_ATTR", "LOAD_METHOD") and step.argval not in ("_make", "_replace"):
        if step.argval.startswith(("_", "gi_")):  # these lead out of the traced copy
            raise Refusal(f"it uses the attribute {step.argval}")


def is_generated(name: str, member: Any, usual: Any) -> bool:
    """Say whether a member of a named tuple's class is none of the user's behaviour."""
    function = getattr(member, "__func__", member)
    if type(function) is FunctionType:
        return (
            name in ("__new__", "__annotate_func__")
            or function.__globals__ is namedtuple.__globals__
        )
    if usual is not None and type(member) is type(usual):  # a field must still read its own item
        return name.startswith("_") or member.__reduce__()[1][0] == usual.__reduce__()[1][0]
    return name.startswith("__") and not callable(member) and name != "__hash__"


class Member:
    """A method, a property or a constant of a named tuple, as a traced copy sees it."""

    def __init__(self, watch: Watch, member: Any, name: str) -> None:
        self._watch = watch
        self._member = member
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        member = self._member
        if type(member) in (property, classmethod, staticmethod):
            function = member.fget if type(member) is property else member.__func__
            return type(member)(self._watch.safe(function, self._name)).__get__(instance, owner)
        safe = self._watch.safe(member, self._name)
        return safe.__get__(instance, owner) if type(member) is FunctionType else safe


class ModuleView:
    """A module as a traced copy sees it. Every path is traced, so every name it uses is watched."""

    def __init__(self, watch: Watch, module: ModuleType) -> None:
        self._watch = watch
        self._module = module

    def __getattr__(self, name: str) -> Any:
        value = self._watch.entry(vars(self._module), name)
        return self._watch.safe(value, f"{self._module.__name__}.{name}")
