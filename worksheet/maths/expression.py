"""Formulas as small trees that keep their written order, which sympy's own expressions do not.

Formulas are written as strings in the source and in records: names, decimals, `+ - * / ^`, brackets and the functions
below. They are parsed, never run.
"""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

FUNCTIONS = ("sqrt", "ln", "log10", "exp", "abs")


@dataclass(frozen=True, slots=True)
class Number:
    """An unsigned decimal, as it is written."""

    digits: str


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Negative:
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class Operation:
    operator: str
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True, slots=True)
class Call:
    function: str
    operand: "Expression"


Expression: TypeAlias = Number | Name | Negative | Operation | Call

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_NAME = re.compile(r"\b[a-z]\w*\b(?!\()")


@lru_cache(maxsize=8192)
def parse(formula: str) -> Expression:
    source = formula.replace("^", "**")

    def convert(node: ast.expr) -> Expression:
        match node:
            case ast.Name(id=name):
                return Name(name)
            case ast.Constant(value=int() | float()) if (
                "e" not in source[node.col_offset : node.end_col_offset].lower()
            ):
                return Number(source[node.col_offset : node.end_col_offset])
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
                return Operation(_OPERATORS[type(operator)], convert(left), convert(right))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return Negative(convert(operand))
            case ast.Call(func=ast.Name(id=function), args=[operand]) if function in FUNCTIONS:
                return Call(function, convert(operand))
        raise SyntaxError(f"not a formula: {formula}")

    return convert(ast.parse(source, mode="eval").body)


@lru_cache(maxsize=8192)
def names_in(formula: str) -> tuple[str, ...]:
    """The quantities that a formula uses, in written order."""
    return tuple(dict.fromkeys(_NAME.findall(formula)))


def rename(formula: str, new_name: Callable[[str], str]) -> str:
    return _NAME.sub(lambda match: new_name(match[0]), formula)


def number(written: str) -> Expression:
    """The tree of a signed decimal or fraction."""
    if written.startswith("-"):
        return Negative(number(written[1:]))
    top, _, bottom = written.partition("/")
    return Operation("/", Number(top), Number(bottom)) if bottom else Number(top)


@lru_cache(maxsize=8192)
def read(written: str) -> Fraction:
    """The value of a decimal or fraction that this package wrote."""
    return Fraction(written)


def _without_leading_minus(term: Expression) -> Expression | None:
    if isinstance(term, Negative):
        return term.operand
    if isinstance(term, Operation) and term.operator == "*" and (left := _without_leading_minus(term.left)):
        return Operation("*", left, term.right)
    return None


def substitute(tree: Expression, numbers: Mapping[str, str]) -> Expression:
    """Put written numbers in place of names. Adding a negative term becomes a subtraction, as people write it."""
    match tree:
        case Name(name) if name in numbers:
            return number(numbers[name])
        case Negative(operand):
            return Negative(substitute(operand, numbers))
        case Call(function, operand):
            return Call(function, substitute(operand, numbers))
        case Operation(operator, left, right):
            left, right = substitute(left, numbers), substitute(right, numbers)
            if operator == "+" and (positive := _without_leading_minus(right)):
                return Operation("-", left, positive)
            return Operation(operator, left, right)
    return tree


def needs_brackets(parent: str, child: Expression, on_right: bool) -> bool:
    """Whether an operand needs brackets when the formula is written on one line."""
    if _without_leading_minus(child) and (on_right or parent == "^"):  # two signs must not meet
        return True
    if not isinstance(child, Operation):
        return False
    outer, inner = _BINDING[parent], _BINDING[child.operator]
    return inner < outer or (inner == outer and (on_right or parent == "^"))


_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}


def keyed(tree: Expression) -> str:
    """The formula as it is keyed into a calculator."""

    def operand(parent: str, child: Expression, on_right: bool) -> str:
        return f"({keyed(child)})" if needs_brackets(parent, child, on_right) else keyed(child)

    match tree:
        case Number(written) | Name(written):
            return written
        case Negative(inner):
            return f"-{operand('-', inner, True)}"
        case Call(function, inner):
            return f"{function}({keyed(inner)})"
    sign = f" {tree.operator} " if tree.operator in "+-" else tree.operator
    return f"{operand(tree.operator, tree.left, False)}{sign}{operand(tree.operator, tree.right, True)}"
