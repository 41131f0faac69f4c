"""Evaluating formulas: exactly in sympy's rational field, and to 50 figures once a root or logarithm is irrational."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

import mpmath
from sympy import QQ, integer_nthroot

from worksheet.maths.expression import Call, Expression, Name, Negative, Number, parse, read
from worksheet.maths.rounding import Approx

Lookup: TypeAlias = Callable[[str], Fraction]

_REAL = mpmath.mp.clone()
_REAL.dps = 50
_INEXACT = (_REAL.mpf, _REAL.mpc)
_RATIONAL = QQ.dtype
CANCELLED_FIGURES = 38
_CANCELLED = _REAL.mpf(10) ** -CANCELLED_FIGURES
_LARGEST_POWER_OF_TWO = 4000
_LARGEST_EXPONENT = 10**15
"""Room for a timestamp as x in b^x. A power loses as many figures as its exponent has."""


class Undefined(ArithmeticError):
    """The formula has no real value here, or one too large to print."""


def evaluate(formula: str | Expression, lookup: Lookup) -> Fraction:
    """The value of a formula, as an `Approx` if it is not exact."""
    try:
        value = _value(parse(formula) if isinstance(formula, str) else formula, lookup)
    except ZeroDivisionError:
        raise Undefined("division by zero") from None
    if isinstance(value, _RATIONAL):
        return Fraction(int(value.numerator), int(value.denominator))
    if not isinstance(value, _REAL.mpf):
        raise Undefined("no real value")
    if not value:
        return Fraction(0)
    if not _REAL.isfinite(value) or abs(_REAL.mag(value)) > _LARGEST_POWER_OF_TWO:
        raise Undefined("too large or too small to print")
    return Approx(*map(int, mpmath.libmp.to_rational(value._mpf_)))


def value_of(formula: str | Expression, **values: Fraction) -> Fraction:
    return evaluate(formula, values.__getitem__)


def _real(value: Any) -> Any:
    if isinstance(value, _INEXACT):
        return value
    return _quotient(int(value.numerator), int(value.denominator))


@lru_cache(maxsize=64)
def _quotient(top: int, bottom: int) -> Any:
    return _REAL.make_mpf(mpmath.libmp.from_rational(top, bottom, _REAL.prec, "n"))


def _value(tree: Expression, lookup: Lookup) -> Any:
    if isinstance(tree, (Name, Number)):
        leaf = lookup(tree.name) if isinstance(tree, Name) else read(tree.digits)
        return _real(leaf) if type(leaf) is Approx else _RATIONAL(leaf.numerator, leaf.denominator)
    if isinstance(tree, Negative):
        return -_value(tree.operand, lookup)
    if isinstance(tree, Call):
        return _function(tree.function, _value(tree.operand, lookup))
    left, right = _value(tree.left, lookup), _value(tree.right, lookup)
    if tree.operator == "^":
        return _power(left, right)
    exact = isinstance(left, _RATIONAL) and isinstance(right, _RATIONAL)
    if not exact:
        left, right = _real(left), _real(right)
    if tree.operator == "*":
        return left * right
    if tree.operator == "/":
        return left / right
    total = left + right if tree.operator == "+" else left - right
    # What is left when two equal irrational values cancel is only the error of the arithmetic.
    return total if exact or abs(total) > abs(left) * _CANCELLED else QQ.zero


def _power(base: Any, exponent: Any) -> Any:
    if not base and not exponent:
        raise Undefined("no real value")
    if isinstance(exponent, _RATIONAL) and exponent.denominator == 1 and abs(exponent.numerator) <= 40:
        return base ** int(exponent.numerator)
    if abs(_real(exponent)) > _LARGEST_EXPONENT:
        raise Undefined("too large or too small to print")
    return _real(base) ** _real(exponent)


def _function(name: str, operand: Any) -> Any:
    if name == "abs":
        return abs(operand)
    if name == "exp":
        return _power(+_REAL.e, operand) if operand else QQ.one
    if isinstance(operand, _REAL.mpc) or operand < 0 or (not operand and name != "sqrt"):
        raise Undefined("no real value")
    if isinstance(operand, _RATIONAL):
        top, bottom = int(operand.numerator), int(operand.denominator)
        if name == "sqrt":
            (top, top_exact), (bottom, bottom_exact) = integer_nthroot(top, 2), integer_nthroot(bottom, 2)
            if top_exact and bottom_exact:
                return _RATIONAL(top, bottom)
        elif top == bottom:
            return QQ.zero
        elif name == "log10" and 1 in (top, bottom) and str(top * bottom).rstrip("0") == "1":
            return _RATIONAL(len(str(top)) - len(str(bottom)))
    return getattr(_REAL, name)(_real(operand))
