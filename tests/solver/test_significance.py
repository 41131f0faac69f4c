"""Tests for correlation and rank correlation, against published tables and direct counts."""

from fractions import Fraction
from itertools import permutations
from statistics import correlation

import mpmath
import pytest
from authoring import X, Y, exactly, value, written
from oracle import answer_text, question_text

from worksheet.errors import InputError
from worksheet.maths.ranks import critical_spearman, ranks
from worksheet.maths.rounding import to_places
from worksheet.maths.student import critical_r, critical_t, two_tailed_p

TAILS = exactly([0.05, 0.025, 0.01, 0.005])
R_TABLE = {
    4: "0.9000 0.9500 0.9800 0.9900",
    8: "0.6215 0.7067 0.7887 0.8343",
    10: "0.5494 0.6319 0.7155 0.7646",
    20: "0.3783 0.4438 0.5155 0.5614",
    30: "0.3061 0.3610 0.4226 0.4629",
}
T_TABLE = {
    1: "6.314 12.706 31.821 63.657",
    2: "2.920 4.303 6.965 9.925",
    7: "1.895 2.365 2.998 3.499",
    28: "1.701 2.048 2.467 2.763",
}
SPEARMAN_TABLE = {
    6: "0.8286 0.8857 0.9429",
    7: "0.7143 0.7857 0.8929",
    8: "0.6429 0.7381 0.8333",
    9: "0.6000 0.7000 0.7833",
    10: "0.5636 0.6485 0.7455",
    11: "0.5364 0.6182 0.7091",
    12: "0.5035 0.5874 0.6783",
}


@pytest.mark.parametrize(
    ("critical", "table", "places"),
    [(critical_r, R_TABLE, 4), (critical_t, T_TABLE, 3), (critical_spearman, SPEARMAN_TABLE, 4)],
)
def test_critical_values_match_published_tables(critical, table, places):
    for size, row in table.items():
        assert [to_places(critical(size, tail), places) for tail in TAILS[: len(row.split())]] == row.split()


@pytest.mark.parametrize("freedom", [1, 2, 3, 10, 27])
def test_p_values_match_the_incomplete_beta_function(freedom):
    for t in exactly([0, 0.4, -2.5, 30]):
        expected = mpmath.betainc(freedom / 2, 0.5, 0, float(freedom / (freedom + t * t)), regularized=True)
        assert float(two_tailed_p(t, freedom)) == pytest.approx(float(expected), abs=1e-12)


@pytest.mark.parametrize("n", [3, 4, 5, 6, 7])
def test_spearmans_critical_values_match_a_list_of_every_ordering(n):
    squares = [sum((k - rank) ** 2 for k, rank in enumerate(order)) for order in permutations(range(n))]
    for tail in [*TAILS, Fraction(1, 5)]:
        rare = [total for total in set(squares) if sum(each <= total for each in squares) <= tail * len(squares)]
        assert critical_spearman(n, tail) == (1 - Fraction(6 * max(rare), n**3 - n) if rare else None)


@pytest.mark.parametrize(
    ("tail", "level", "result", "comparison"),
    [
        ("positive", 5, "reject H₀", "0.853 > 0.8054"),
        ("two", 5, "do not reject H₀", "−0.8783 < 0.853 < 0.8783"),
        ("negative", 5, "do not reject H₀", "0.853 > −0.8054"),
        ("two", 20, "reject H₀", "0.853 > 0.6870"),
    ],
)
def test_the_decision_follows_the_tail_and_the_level(tail, level, result, comparison):
    question = written("correlation", {"kind": "correlation-test", "tail": tail, "level": level})
    assert comparison in answer_text(question)
    assert f"significant: {result}" in answer_text(question)
    assert comparison[-6:] in question_text(question)
    assert "0.853" not in question_text(question)


def test_tied_values_share_their_ranks():
    assert ranks(exactly([7, 3, 7, 9, 7, 1])) == (4, 2, 4, 6, 4, 1)


@pytest.mark.parametrize(("y", "y_ranks"), [(Y, [1, 2.5, 4, 2.5, 5]), ([20, 4, 9, 3, 1], [5, 3, 4, 2, 1])])
def test_spearmans_coefficient_is_the_correlation_of_the_ranks(y, y_ranks):
    question = written("spearman", "interpret-spearman", y=y)
    assert value(question, "spearman") == pytest.approx(correlation(X, y_ranks))
    assert question.parts[0].marks == 4


def test_a_coefficient_equal_to_its_critical_value_is_significant():
    question = written("spearman", {"kind": "spearman-test", "tail": "positive"}, y=[1, 3, 2, 4, 5])
    assert "equals the critical value, so the result is significant" in answer_text(question)


def test_critical_values_for_a_large_sample_are_called_approximate():
    question = written("spearman-test", x=list(range(15)), y=[k * 7 % 15 for k in range(15)])
    assert "approximated" in question_text(question)


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ({"kind": "spearman-test", "level": 1}, "so few points"),
        ({"kind": "correlation-test", "level": 95}, "0.1 to 20"),
    ],
)
def test_a_test_that_cannot_be_made_is_refused(part, message):
    with pytest.raises(InputError, match=message):
        written(part)
