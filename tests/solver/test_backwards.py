"""Working back from a line recovers what was hidden."""

import pytest
from authoring import UNTIDY_X, UNTIDY_Y, value, written
from oracle import question_text

from worksheet.errors import InputError


@pytest.mark.parametrize("position", range(len(UNTIDY_X)))
@pytest.mark.parametrize("shift", [0, 5000])
def test_a_rounded_line_still_gives_the_missing_value(position, shift):
    y = [round(each + shift, 1) for each in UNTIDY_Y]
    question = written({"kind": "missing-value", "at": UNTIDY_X[position]}, x=UNTIDY_X, y=y, show=[])
    assert question.answers[0].shown == str(y[position])
    assert value(question, "missing_value") == pytest.approx(y[position], abs=0.02)
    assert str(y[position]) not in question_text(question).split()


@pytest.mark.parametrize(("name", "total"), [("sum_x", 15), ("sum_y", 21), ("sum_xy", 71), ("sum_x2", 55)])
def test_a_missing_sum_is_recovered_and_not_printed(name, total):
    question = written({"kind": "missing-sum", "find": name}, show=[])
    assert value(question, name) == total
    assert str(total) not in question_text(question)


@pytest.mark.parametrize(
    ("parts", "show", "message"),
    [
        (["missing-value"], ["table"], "its own table"),
        (["missing-value", "residual"], [], "could print the missing value"),
        (["missing-sum"], ["sums"], "already shows"),
    ],
)
def test_a_question_that_would_show_the_answer_is_refused(parts, show, message):
    with pytest.raises(InputError, match=message):
        written(*parts, show=show)
