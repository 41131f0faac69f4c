"""Linear coding, against lines fitted directly to the coded values."""

from itertools import product
from statistics import correlation

import pytest
from authoring import UNTIDY_X, UNTIDY_Y, exactly, value, written
from oracle import answer_text, line_of, question_text

from worksheet.errors import InputError

CODES = [[0, 1], [10, 5], [-3, 0.1], [32, 1.8], [0, -1], [20, -2]]


def coded(values, code):
    origin, scale = exactly(code)
    return [(each - origin) / scale for each in exactly(values)]


@pytest.mark.parametrize(("x_code", "y_code"), list(product(CODES, CODES))[1:])
def test_coding_and_decoding_give_the_lines_fitted_directly(x_code, y_code):
    keys, data = {"x_code": x_code, "y_code": y_code}, {"x": UNTIDY_X, "y": UNTIDY_Y}
    u, v = coded(UNTIDY_X, x_code), coded(UNTIDY_Y, y_code)
    lines = {"": line_of(exactly(UNTIDY_X), exactly(UNTIDY_Y))[0], "coded_": line_of(u, v)[0]}
    decoding = written({"kind": "coded-line", **keys}, "decode-line", "coded-correlation", "coding-effect", **data)
    coding = written("line", {"kind": "code-line", **keys}, "correlation", "coding-effect", **data)
    for question in (decoding, coding):
        for (prefix, line), name in product(lines.items(), "ab"):
            assert value(question, prefix + name) == line[name]
        assert value(question, "r") == pytest.approx(correlation(UNTIDY_X, UNTIDY_Y))
        assert value(question, "coded_r") == pytest.approx(correlation(u, v))
        assert ("the sign changes" in answer_text(question)) == (x_code[1] * y_code[1] < 0)


def test_a_supplied_coded_line_is_decoded_in_the_courses_notation():
    question = written({"kind": "decode-line", "x_code": [1, 0.5]}, show=[], course="ib")
    assert "u = 2(x − 1)" in question_text(question)
    assert "y = 0.4u + 2.6" in question_text(question)
    assert "y = 0.8x + 1.8" in answer_text(question)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (["decode-line"], "one coding"),
        ([{"kind": "coded-line", "x_code": [1, 2]}, {"kind": "decode-line", "x_code": [1, 3]}], "one coding"),
        ([{"kind": "coded-line", "x_code": [1, 0]}], "divides by 0"),
        (["line", {"kind": "decode-line", "x_code": [1, 2]}], "already gives or finds"),
        ([{"kind": "coded-correlation", "x_code": [1, 2]}, "interpret-correlation"], "would print r"),
    ],
)
def test_an_unusable_coding_is_refused(parts, message):
    with pytest.raises(InputError, match=message):
        written(*parts)
