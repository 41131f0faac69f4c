"""Standard errors, tests and intervals, for data whose values are known: b = 0.8, RSS = 2.4, Sxx = 10."""

import pytest
from authoring import Y, value, written
from oracle import answer_text, question_text

from worksheet.errors import InputError

ERROR = (2.4 / 3 / 10) ** 0.5


def test_from_the_table_to_the_interval():
    question = written("residual-sd", "gradient-error", "gradient-test", {"kind": "gradient-interval", "level": 90})
    expected = {
        "s": 0.8**0.5,
        "se_b": ERROR,
        "t": 0.8 / ERROR,
        "lower": 0.8 - 2.353 * ERROR,
        "upper": 0.8 + 2.353 * ERROR,
    }
    assert {name: float(value(question, name)) for name in expected} == pytest.approx(expected)
    assert "−3.182 < 2.83 < 3.182" in answer_text(question)
    assert "β₁ ≠ 0" in answer_text(question)
    assert "contains 0" not in answer_text(question)


def test_an_interval_that_holds_zero_says_so():
    assert "contains 0" in answer_text(written("gradient-interval", "estimate", show=[]))


def test_the_output_holds_the_fit():
    question = written("read-output", "output-correlation", {"kind": "interpret-output", "find": "r2"}, show=[])
    printed = " ".join(question_text(question).split())
    assert "Constant 1.800 0.9381 1.92 0.151 Age 0.8000 0.2828 2.83 0.066 S = 0.8944 R-sq = 72.73%" in printed
    assert question.answers[-1].shown == "0.853"


def test_the_output_leaves_out_a_statistic_that_is_asked_for():
    question = written("read-output", "gradient-test", show=[])
    assert "2.83" in answer_text(question)
    assert "2.83" not in question_text(question)


@pytest.mark.parametrize(
    ("tail", "p", "decision"),
    [("two", "0.066", "do not reject"), ("positive", "0.033", "reject"), ("negative", "0.967", "do not reject")],
)
def test_the_p_value_follows_the_tail(tail, p, decision):
    working = answer_text(written({"kind": "gradient-test", "method": "p-value", "tail": tail}, show=[]))
    assert f"{p}.\n" in working
    assert f"significant: {decision} H₀" in working


@pytest.mark.parametrize(
    ("parts", "y", "message"),
    [
        (["read-output"], [2, 4, 6, 8, 10], "no error to estimate"),
        (["residual-sd", "interpret-output"], Y, "would print s"),
        ([{"kind": "gradient-interval", "level": 50}], Y, "confidence level"),
    ],
)
def test_unusable_inference_is_refused(parts, y, message):
    with pytest.raises(InputError, match=message):
        written(*parts, y=y)
