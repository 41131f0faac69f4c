import os
import subprocess
import sys
import time
from fractions import Fraction
from math import log
from statistics import linear_regression

import pytest
from authoring import drawn, file_text
from oracle import assert_sound, line_of

from worksheet.bank.catalogue import courses
from worksheet.bank.loading import bank
from worksheet.errors import InputError
from worksheet.generator.draw import draw_question

SEEDS = [str(k) for k in range(6)]


def from_bank(name, seed, numbers="tidy", student=""):
    return draw_question(bank()[name], courses()["university"], numbers, seed, student)


def exact(values):
    return [Fraction(each) for each in values]


def test_the_same_seed_gives_the_same_question_whatever_came_between():
    first, other = from_bank("compost", "a"), from_bank("compost", "b")
    assert from_bank("compost", "a") == first != other


def test_another_process_draws_the_same_data():
    script = "from authoring import drawn, file_text; print(drawn(file_text()).solution.y)"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "7"}
    printed = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    assert printed.stdout.strip() == str(drawn(file_text()).solution.y)


def test_students_get_their_own_data_with_as_many_points():
    solutions = [from_bank("compost", "a", student=name).solution for name in "pqrstu"]
    assert len({each.y for each in solutions}) == 6
    assert len({len(each.y) for each in solutions}) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_exam_numbers_have_tidy_sums_and_a_gradient_that_needs_rounding(seed):
    solution = from_bank("compost", seed, "exam").solution
    values, _ = line_of(solution.x, solution.y)
    assert all(100 % values[name].denominator == 0 for name in ("sxx", "sxy", "syy"))
    assert 10**6 % values["b"].denominator


def test_exam_numbers_accept_x_values_that_make_every_gradient_end():
    question = drawn(file_text(x="range = [1, 5]", data="points = 5"), numbers="exam")
    assert question.solution.x == ("1", "2", "3", "4", "5")


@pytest.mark.parametrize("name", ["copper-plating", "ball-flight", "workshop-costs", "road-profile"])
@pytest.mark.parametrize("seed", SEEDS[:3])
def test_tidy_polynomials_satisfy_their_normal_equations(name, seed):
    solution = from_bank(name, seed).solution
    x, y, coefficients = exact(solution.x), exact(solution.y), exact(solution.coefficients)
    residuals = [q - sum(c * p**k for k, c in enumerate(coefficients)) for p, q in zip(x, y, strict=True)]
    assert any(residuals)
    for power in range(solution.model == "origin", len(coefficients)):
        assert sum(e * p**power for p, e in zip(x, residuals, strict=True)) == 0
    assert all(len(each.strip("-0.").replace(".", "")) <= 3 for each in solution.coefficients)


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_curves_fitted_on_logarithms_agree_with_the_standard_library(seed):
    growth, power = from_bank("yeast-culture", seed).solution, from_bank("pendulum-period", seed).solution
    slope, level = linear_regression(list(map(float, growth.x)), [log(float(y)) for y in growth.y])
    assert [log(float(each)) for each in growth.coefficients] == pytest.approx([level, slope])
    slope, level = linear_regression([log(float(x)) for x in power.x], [log(float(y)) for y in power.y])
    assert [log(float(power.coefficients[0])), float(power.coefficients[1])] == pytest.approx([level, slope])


@pytest.mark.parametrize("numbers", ["tidy", "exam"])
@pytest.mark.parametrize(
    ("line", "a", "b"),
    [
        ("y = 3 + 2x", "3", "2"),
        ("y = x", "0", "1"),
        ("y = 5 - 0.5x", "5", "-0.5"),
        ("y = 0.457x + 1.23", "1.23", "0.457"),
        ("y = 1000 - 25x", "1000", "-25"),
    ],
)
def test_a_wanted_line_is_met_exactly_and_with_scatter(line, a, b, numbers):
    for seed in SEEDS[:3]:
        question = drawn(file_text(x="", y="", data=f'line = "{line}"'), numbers=numbers, seed=seed)
        values, residuals = line_of(question.solution.x, question.solution.y)
        assert (values["a"], values["b"]) == (Fraction(a), Fraction(b))
        assert any(residuals)
        assert_sound(question)


@pytest.mark.parametrize(
    "keys",
    [
        {"x": "range = [0.1, 0.9]"},
        {"y": "range = [1, 6]"},
        {"x": "range = [1990, 2020]", "y": "range = [10000, 90000]"},
        {"x": "range = [0.01, 0.2];step = 0.001", "y": "range = [0.001, 0.05];step = 0.0001"},
        {"x": "range = [-10, 10]", "y": "range = [-50, 50]"},
        {"data": 'story = "outlier"'},
        {"data": 'story = "curve";direction = "negative"'},
        {"data": 'strength = "weak"'},
        {"data": 'spacing = "even"'},
        {"data": "points = 3"},
    ],
    ids=str,
)
def test_a_file_with_few_keys_gives_a_sound_question(keys):
    for numbers in ("tidy", "exam"):
        assert_sound(drawn(file_text("line", "estimate", **keys), numbers=numbers))


@pytest.mark.parametrize(
    ("text", "constraint"),
    [
        (file_text(data="gradient = [50, 60]"), "y.range is too narrow"),
        (file_text(data="gradient = [1, 2];intercept = [500, 600]"), "data.intercept"),
        (file_text('estimate;at = 90;where = "inside"'), r"parts\[1\] \(estimate\): 'at' is not clearly inside"),
    ],
    ids=["gradient", "intercept", "at"],
)
def test_impossible_ranges_are_refused_quickly_by_name(text, constraint):
    started = time.process_time()
    with pytest.raises(InputError, match=f"mine.toml: no dataset .*{constraint}"):
        drawn(text)
    assert time.process_time() - started < 3
