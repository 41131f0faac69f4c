from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worksheet.maths.evaluation import value_of
from worksheet.maths.rounding import in_full, near_tie, to_figures, to_places


@pytest.mark.parametrize("sign", ["", "-"])
@pytest.mark.parametrize(
    ("write", "value", "accuracy", "expected"),
    [
        (to_places, "419.5675", 3, "419.568"),
        (to_places, "0.125", 2, "0.13"),
        (to_figures, "0.4985", 3, "0.499"),
        (to_figures, "0.92966", 3, "0.930"),
        (to_figures, "9.996", 3, "10.0"),
        (to_figures, "12350", 3, "12400"),
        (to_figures, "0.00099996", 3, "0.00100"),
    ],
)
def test_halves_round_away_from_zero_and_zeros_are_kept(sign, write, value, accuracy, expected):
    assert write(Fraction(sign + value), accuracy) == sign + expected


def test_zero_has_no_sign():
    assert to_places(Fraction("-0.004"), 2) == "0.00"


@settings(derandomize=True, max_examples=200)
@given(st.decimals(-(10**6), 10**6, places=7), st.integers(0, 6))
def test_rounding_agrees_with_decimal(value, places):
    assert Decimal(to_places(Fraction(value), places)) == value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


@settings(derandomize=True, max_examples=100)
@given(st.fractions())
def test_a_value_in_full_reads_back_exactly(value):
    assert Fraction(in_full(value)) == value


def test_a_tie_reached_through_irrational_steps_still_rounds_up():
    assert to_places(value_of("sqrt(2)^2*1.25"), 0) == "3"


def test_near_ties():
    assert near_tie(Fraction("-1.2349"), 2)
    assert not near_tie(Fraction("1.234"), 2)
