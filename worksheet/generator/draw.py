"""Drawing datasets until one makes a good question."""

from collections import Counter

from worksheet.errors import InputError, Unsuitable
from worksheet.generator.checks import check
from worksheet.generator.curves import curved
from worksheet.generator.lines import straight, through_origin
from worksheet.maths.chance import Chance
from worksheet.maths.data import Data
from worksheet.maths.models import LINE, MODELS, Fit
from worksheet.model.course import Course
from worksheet.model.question import Question
from worksheet.model.spec import Numbers, QuestionSpec
from worksheet.solver.question import write_question

_EFFORT = 2500
_COST_OF_WRITING = 12
"""A draw costs 1. The cap keeps the refusal of impossible ranges to about a second."""


def _dataset(chance: Chance, spec: QuestionSpec, n: int, tidy: bool) -> Fit:
    model = MODELS[spec.data.model]
    if model is LINE or model.name == "origin":
        x, y = (straight if model is LINE else through_origin)(chance, spec, n, tidy)
    else:
        x, y = curved(chance, spec, model, n, tidy)
    fit = Fit(model, Data(tuple(each * spec.x.step for each in x), tuple(each * spec.y.step for each in y)))
    check(spec, fit, tidy)
    return fit


def _generated(spec: QuestionSpec, course: Course, n: int, tidy: bool, chance: Chance) -> Question:
    refusals: Counter[str] = Counter()
    while refusals.total() < _EFFORT:
        cost = 1
        try:
            fit = _dataset(chance, spec, n, tidy)
            cost = _COST_OF_WRITING
            return write_question(spec, course, fit, chance)
        except Unsuitable as constraint:
            refusals[str(constraint)] += cost
    (first, _), *others = refusals.most_common(2)
    also = "".join(f" Also, {reason}." for reason, effort in others if 5 * effort > _EFFORT)
    raise InputError(f"no dataset of {n} points meets every constraint. Most often, {first}.{also}")


def draw_question(spec: QuestionSpec, course: Course, numbers: Numbers, seed: str, student: str = "") -> Question:
    """The same arguments give the same question. All students of one seed get the same number of points."""
    chance = Chance(seed, spec.id, student)
    try:
        if spec.fixed or not spec.has_data:
            fit = Fit(MODELS[spec.data.model], Data(spec.x.values, spec.y.values)) if spec.fixed else None
            return write_question(spec, course, fit, chance)
        n = Chance(seed, spec.id).whole(*map(int, spec.data.points))
        return _generated(spec, course, n, numbers == "tidy" or spec.data.fixes_gradient, chance)
    except (InputError, Unsuitable) as error:
        raise InputError(f"{spec.source or spec.id}: {error}") from None
