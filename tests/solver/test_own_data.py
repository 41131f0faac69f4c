import json
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import is_true, line_of

from worksheet import InputError, solve

REFERENCE = "(1,2) (2,4) (3,5) (4,4) (5,6)"


def agrees(found, certified):
    """To within half a unit in the certified value's last place."""
    unit = Fraction(10) ** Decimal(certified).as_tuple().exponent
    return abs(Fraction(found) - Fraction(certified)) <= unit / 2


def test_reference_data():
    solved = solve(REFERENCE)
    wanted = {"sum_x": "15", "sum_y": "21", "sum_x2": "55", "sum_y2": "97", "sum_xy": "71", "sxx": "10", "sxy": "8"}
    wanted |= {"syy": "8.8", "a": "1.8", "b": "0.8", "rss": "2.4", "explained": "6.4"}
    assert wanted.items() <= solved.solution.values.items()
    assert solved.solution.residuals == ("-0.6", "0.6", "0.8", "-1", "0.2")
    assert [step.shown for step in solved.solution.steps if step.name.startswith("rss")] == ["2.4", "2.4"]
    for words in ("y = 1.8 + 0.8x", "by squaring the residuals", "by the formula", "no outlier"):
        assert words in solved.text()


def test_reference_summaries():
    values = solve(given={"sxx": 20, "sxy": 30, "syy": 50}).solution.values
    assert (values["b"], values["rss"], values["explained"]) == ("1.5", "5", "45")
    assert "a" not in values


@pytest.mark.parametrize(
    ("summaries", "reason"),
    [
        ({"sxx": 0, "sxy": 1}, "Sxx = 0"),
        ({"n": 5, "sum_x": 15, "sum_x2": 40, "sxy": 3}, "Sxx = -5"),
        ({"sxx": 20, "sxy": 40, "syy": 50}, "Sxy² = 1600 is greater than"),
        ({"r": 1.2, "sd_x": 1, "sd_y": 2}, "between −1 and 1"),
        ({"n": 2.5, "sxx": 1, "sxy": 1}, "whole number"),
        ({"sxx": 10, "sxy": 8, "b": 3}, "other summaries make it"),
        ({"n": 2, "sxx": 10, "sxy": 3, "syy": 9}, "both of 2 points"),
        ({"sxx": 10, "sxy": 0, "syy": 0, "r": 0.5}, "r is not defined"),
        ({"sxx": 10}, "not enough"),
        ({"sum_xx": 10}, "Did you mean"),
    ],
)
def test_unusable_summaries_are_refused_with_the_reason(summaries, reason):
    with pytest.raises(InputError, match=reason):
        solve(given=summaries)


def test_summaries_that_differ_only_by_rounding_are_accepted():
    values = solve(given={"sxx": "17.5", "sxy": "32.65", "syy": "67.4083", "r": "0.9506"}).solution.values
    assert values["b"] == "653/350"


@pytest.mark.parametrize(
    ("points", "model", "cause"),
    [
        ("(2,1) (2,3) (2,4)", "line", "2 different x values"),
        ("(1,1) (2,3) (2,4)", "poly2", "3 different x values"),
        ("(1,1) (2,0) (3,4)", "exponential", "logarithm of every y, but point 2"),
        ("(-1,1) (2,2) (3,4)", "power", "logarithm of every x, but point 1"),
        ("(-1,3) (1,5)", "square", "cannot tell these points apart"),
        ("(1e30,2) (2e29,5) (3e28,7)", "exponential", "too large or too small"),
        ([(Fraction(1, k), k) for k in range(10**6, 10**6 + 2000)], "line", "Round the data"),
        ([(10**29 + k, k) for k in range(5000)], "poly10", "choose a lower degree"),
        ("data.csv", "line", "To read a file"),
        ([1, 2, 3], "line", "each a pair"),
        (REFERENCE, "poly11", "poly2 to poly10"),
    ],
)
def test_data_that_a_model_cannot_fit(points, model, cause):
    with pytest.raises(InputError, match=cause):
        solve(points, model=model)


def test_published_figures(shared_data):
    for case in json.loads((shared_data / "published.json").read_text("utf-8")):
        points = list(zip(case["x"], case["y"], strict=True)) if "x" in case else None
        for name, expected in case["expected"].items():
            quantity, _, at = name.partition("@")
            solution = solve(points, given=case.get("given"), model=case["model"], predict=[at] if at else []).solution
            found = solution.values["prediction" if quantity == "predict" else name]
            assert agrees(found, expected), (case["id"], name, found)
            assert all(map(is_true, solution.steps)), case["id"]


def test_every_certified_digit(shared_data):
    for name, certified in json.loads((shared_data / "nist" / "certified.json").read_text("utf-8")).items():
        solution = solve(shared_data / "nist" / f"{name}.csv", model=certified["model"]).solution
        found = solution.coefficients[-len(certified["coefficients"]) :]
        assert all(agrees(*pair) for pair in zip(found, certified["coefficients"], strict=True)), name
        assert all(agrees(solution.values[key], certified[key]) for key in ("rss", "s", "r2")), name
        assert all(map(is_true, solution.steps)), name


_numbers = st.one_of(st.integers(-9, 9), st.decimals(-1000, 1000, places=3), st.decimals(10**8, 10**8 + 5, places=2))


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.lists(st.tuples(_numbers, _numbers), min_size=1, max_size=7),
    st.sampled_from(["line", "line", "origin", "poly2", "poly3", "exponential", "power", "x-on-y", "root"]),
    _numbers,
)
def test_any_data_gets_true_working_or_a_clear_refusal(points, model, at):
    try:
        solved = solve(points, model=model, predict=[at])
    except InputError:
        return
    assert all(map(is_true, solved.solution.steps))
    assert solved.text()
    if model == "line":
        values, residuals = line_of(*zip(*points, strict=True))
        assert {name: Fraction(solved.solution.values[name]) for name in values} == values
        assert list(map(Fraction, solved.solution.residuals)) == residuals


def test_large_data_keeps_every_residual_but_shortens_its_tables():
    solved = solve([(k, k * k % 97) for k in range(3000)])
    assert len(solved.solution.residuals) == 3000
    assert len(solved.text().splitlines()) < 100
    assert "The sums use all 3000" in solved.text()


def test_a_reciprocal_curve_is_not_drawn_across_its_break():
    assert "break at x = 0" in solve("(-2,4) (-1,1) (1,1) (2,5)", model="reciprocal").text()


def test_slow_growth_over_timestamps():
    points = [(1_700_000_000 + 86_400 * day, 100 + day) for day in range(4)]
    assert all(map(is_true, solve(points, model="exponential").solution.steps))


def test_zero_to_the_power_zero_is_no_estimate():
    with pytest.raises(InputError, match="no estimate"):
        solve("(1,1) (2,1) (3,1)", model="power", predict=0)


def test_one_prediction_as_text_is_not_a_list_of_digits():
    assert solve(REFERENCE, predict="35").solution.values["prediction"] == "29.8"
