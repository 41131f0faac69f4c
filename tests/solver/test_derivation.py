"""Each line of a derivation is an identity, checked by putting numbers into it."""

from fractions import Fraction

import pytest
from authoring import UNTIDY_X, UNTIDY_Y, exactly, value, written
from oracle import keyed_in, line_of, question_text

from worksheet.maths import minimising
from worksheet.maths.data import Data
from worksheet.maths.expression import rename

XS, YS = exactly(UNTIDY_X), exactly(UNTIDY_Y)
LINE, _ = line_of(XS, YS)
POWERS = {"n": (0, 0), "sum_x": (1, 0), "sum_y": (0, 1), "sum_x2": (2, 0), "sum_y2": (0, 2), "sum_xy": (1, 1)}
SUMS = {name: sum(x**i * y**j for x, y in zip(XS, YS, strict=True)) for name, (i, j) in POWERS.items()}
SQUARES = minimising.squares_of(Data(tuple(XS), tuple(YS)))


def squares(a, b):
    return sum((y - a - b * x) ** 2 for x, y in zip(XS, YS, strict=True))


def at(formula, a=LINE["a"], b=LINE["b"]):
    known = LINE | SUMS | {"a": a, "b": b, "c": a + b * LINE["mean_x"] - LINE["mean_y"]}
    return pytest.approx(float(keyed_in(rename(formula, lambda name: f"({known[name]})"))))


@pytest.mark.parametrize("steps", [minimising.general_calculus(), minimising.by_calculus(SQUARES)])
def test_calculus(steps):
    assert at(steps.squares, 3, -7) == squares(3, -7)
    # Central differences are exact for a quadratic.
    assert at(steps.derivatives[0], 3, -7) == (squares(4, -7) - squares(2, -7)) / 2
    assert at(steps.derivatives[1], 3, -7) == (squares(3, -6) - squares(3, -8)) / 2
    for left, right in (*steps.equations, steps.without_a):
        assert at(left) == at(right).expected
    assert (at(steps.a), at(steps.b)) == (LINE["a"], LINE["b"])
    assert (at(steps.curvature), at(steps.determinant)) == (2 * len(XS), 4 * len(XS) * LINE["sxx"])


@pytest.mark.parametrize("steps", [minimising.general_squares(), minimising.by_squares(SQUARES)])
def test_completing_the_square(steps):
    assert at(f"{steps.first_square} + {steps.rest}", 3, -7) == squares(3, -7)
    assert at(f"{steps.first_square} + {steps.second_square} + {steps.least}", 3, -7) == squares(3, -7)
    assert (at(steps.a), at(steps.b), at(steps.least)) == (LINE["a"], LINE["b"], LINE["rss"])


@pytest.mark.parametrize("method", ["calculus", "square"])
def test_the_printed_derivation_ends_at_the_line(method):
    parts = ({"kind": kind, "method": method} for kind in ("derive-line", "minimise"))
    question = written("sum-of-squares", *parts, course="edexcel-fs2")
    assert "Q = 5a² + 30ab + 55b² − 42a − 142b + 97" in question_text(question)
    assert (value(question, "a"), value(question, "b")) == (Fraction("1.8"), Fraction("0.8"))
