"""Changing a point, against lines fitted afresh."""

from statistics import correlation

import pytest
from authoring import UNTIDY_X, UNTIDY_Y, X, Y, exactly, value, written
from oracle import line_of

from worksheet.api.checking import check_question
from worksheet.bank.catalogue import course_named
from worksheet.errors import InputError

POINTS = list(zip(UNTIDY_X, UNTIDY_Y, strict=True))
CHANGES = [
    ({"kind": "remove-point", "at": -3}, POINTS[1:]),
    ({"kind": "add-point", "point": [-5, 38.5]}, [*POINTS, (-5, 38.5)]),
    ({"kind": "correct-point", "point": [-3, -4.5]}, [(-3, -4.5), *POINTS[1:]]),
]


@pytest.mark.parametrize("show", [["table"], ["sums"], ["s-values"], []])
@pytest.mark.parametrize(("part", "points"), CHANGES)
def test_updated_sums_give_the_line_and_r_of_the_changed_data(part, points, show):
    x, y = map(exactly, zip(*points, strict=True))
    line, _ = line_of(x, y)
    question = written(part, {"kind": "revised-estimate", "at": 5}, x=UNTIDY_X, y=UNTIDY_Y, show=show)
    found = [float(value(question, f"new_{name}")) for name in ("a", "b", "prediction")]
    # Printed S values are rounded to 7 figures, and the working goes on from them.
    assert found == pytest.approx([line["a"], line["b"], line["a"] + 5 * line["b"]], rel=1e-4)
    question = written(part | {"find": "correlation"}, x=UNTIDY_X, y=UNTIDY_Y, show=show)
    assert value(question, "new_r") == pytest.approx(correlation(x, y), rel=1e-4)


def test_keeping_the_old_n_is_recognised():
    question = written({"kind": "remove-point", "at": 5})
    # Without (5, 6): Σx = 10, Σy = 15, Σx² = 30 and Σxy = 41. With n = 5, b = (41 − 30)/(30 − 20).
    verdict = check_question(question, course_named("university"), {"new_b": "1.1"})["new_b"]
    assert (verdict.verdict, verdict.mistake) == ("wrong", "old-n")


@pytest.mark.parametrize("point", [[5, 9], [5, 1], [0, 9], [1, 0], [3, 9], [4, 5]])
def test_the_stated_effect_of_a_point_is_what_refitting_shows(point):
    change = line_of([*X, point[0]], [*Y, point[1]])[0]["b"] - line_of(X, Y)[0]["b"]
    result = written({"kind": "point-effect", "point": point}).parts[0].result
    assert result == ("increase" if change > 0 else "decrease" if change else "no change")


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ([{"kind": "remove-point", "at": 9}], "no point has that x"),
        (["remove-point", "add-point"], "already changes the data"),
        ([{"kind": "correct-point", "point": [2, 4]}], "same as the recorded one"),
        (["revised-estimate"], "no earlier part finds a new line"),
    ],
)
def test_an_impossible_change_is_refused(parts, message):
    with pytest.raises(InputError, match=message):
        written(*parts)
