from fractions import Fraction

import pytest

from worksheet.maths.data import Data
from worksheet.maths.evaluation import Undefined, value_of
from worksheet.maths.expression import keyed, parse, substitute
from worksheet.maths.quantities import FORMULAS, routes
from worksheet.maths.rounding import Approx
from worksheet.maths.typeset import typeset
from worksheet.model.text import plain


@pytest.mark.parametrize(
    ("formula", "numbers", "to_key", "to_read"),
    [
        ("a + b*x", {"a": "3", "b": "-2", "x": "5"}, "3 - 2*5", "3 − 2 × 5"),
        ("y - b*x", {"y": "3", "b": "-2", "x": "-5"}, "3 - (-2*(-5))", "3 − (−2 × (−5))"),
        ("e^2", {"e": "-0.6"}, "(-0.6)^2", "(−0.6)²"),
        ("s/b", {"s": "1", "b": "2/3"}, "1/(2/3)", "1/(2/3)"),
        ("b*x", {"b": "0.00000012"}, "0.00000012*x", "1.2 × 10^(−7) × x"),
    ],
)
def test_substitution_keeps_order_and_brackets_signs(formula, numbers, to_key, to_read):
    tree = substitute(parse(formula), numbers)
    assert keyed(tree) == to_key
    assert plain(typeset(tree, str)) == to_read


@pytest.mark.parametrize("text", ["open(x)", "x.real", "'a'", "1e9999999", "[1]", "lambda: 0"])
def test_only_arithmetic_parses(text):
    with pytest.raises(SyntaxError):
        parse(text)


@pytest.mark.parametrize("formula", ["1/0", "sqrt(-1)", "ln(0)", "(-2)^0.5", "10^10^10", "1/(sqrt(2) - sqrt(2))"])
def test_formulas_without_a_value(formula):
    with pytest.raises(Undefined):
        value_of(formula)


def test_roots_and_logarithms_stay_exact_when_they_can():
    assert [type(value_of(each)) for each in ("sqrt(6.25)", "log10(0.001)", "sqrt(2)")] == [Fraction, Fraction, Approx]
    assert value_of("sqrt(6.25) + log10(0.001)") == Fraction(-1, 2)


def test_every_route_to_a_quantity_gives_the_same_value():
    known = dict(Data(tuple(map(Fraction, (1, 2, 4, 7, 11))), tuple(map(Fraction, (9, 8, 4, 5, -3)))).sums)
    plan = routes(frozenset(known))
    for _ in plan:
        for name, formula in plan.items():
            try:
                known[name] = value_of(formula, **known)
            except KeyError:
                continue
    for name, formulas in FORMULAS.items():
        for formula in formulas:
            assert abs(value_of(formula, **known) - known[name]) < Fraction(1, 10**35), (name, formula)
