"""Making a copy of a function that is safe to trace, or saying why there is none.

Tracing sees only what a function does to its arguments. So its bytecode is held to a list of
instructions that can do nothing else: no `is`, no `try`, no stores outside the call. An instruction
that a later Python adds is refused until it is listed. The copy's globals, closure and defaults
hold only numbers, tuples, known functions and vetted helpers; a `Watch` records where each came
from, so that a later change is noticed.
"""

from __future__ import annotations

import dis
from types import CellType, CodeType, FunctionType, ModuleType

from ...core.flags import TYPE_CHECKING
from .symbols import SUBSTITUTES, Refusal

if TYPE_CHECKING:
    from typing import Any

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
    LOAD_ATTR LOAD_METHOD LOAD_COMMON_CONSTANT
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
    "NONE": "'is'",
    "EXC": "'try'",
    "FINALLY": "'try'",
    "RAISE": "'raise' or 'assert'",
    "ASSERT": "'assert'",
    "STORE_": "an assignment outside the call",
    "IMPORT": "'import'",
    "MAP": "a dict",
    "SET": "a set",
}


class Watch:
    """All that a function read from outside: `entries` of dicts, and `attributes` of objects.

    `functions` has it and its helpers, each with its code and its defaults.
    """

    ABSENT = object()

    def __init__(self) -> None:
        self.entries: list[tuple[dict[str, Any], str, object]] = []
        self.attributes: list[tuple[object, str, object]] = []
        self.functions: list[tuple[FunctionType, CodeType, object]] = []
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
        if type(value) is tuple:
            return tuple(self.safe(item, name) for item in value)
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
            f"{name} is not a number, a tuple or a plain function that is known to be pure"
        )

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
                cell.cell_contents = self.safe(self.attribute(given, "cell_contents"), name)
            clone.__defaults__ = self.safe(defaults, "a default")
            if code.co_kwonlyargcount:
                options = self.attribute(function, "__kwdefaults__") or {}
                clone.__kwdefaults__ = {n: self.safe(self.entry(options, n), n) for n in options}
        except ValueError:
            raise Refusal(
                "a variable of its closure has no value", code, code.co_firstlineno
            ) from None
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
                    recent = [*recent[1:], step.opname]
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
    if name not in ALLOWED or (name == "STORE_DEREF" and step.argval in outer):
        meaning = next((text for part, text in MEANINGS.items() if part in name), None)
        raise Refusal(f"it uses {meaning or 'the instruction ' + name}")
    if name == "CALL_INTRINSIC_1" and step.argrepr not in INTRINSICS:
        raise Refusal(f"it uses the instruction {step.argrepr}")
    if name in ("LOAD_ATTR", "LOAD_METHOD") and step.argval != "append":
        named = recent[-1] in ("LOAD_GLOBAL", "LOAD_DEREF") and not step.is_jump_target
        if not named or step.argval.startswith("_"):
            raise Refusal(f"it uses the attribute {step.argval}")


class ModuleView:
    """A module as a traced copy sees it. Every path is traced, so every name it uses is watched."""

    def __init__(self, watch: Watch, module: ModuleType) -> None:
        self._watch = watch
        self._module = module

    def __getattr__(self, name: str) -> Any:
        value = self._watch.entry(vars(self._module), name)
        return self._watch.safe(value, f"{self._module.__name__}.{name}")
