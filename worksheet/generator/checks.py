"""Exact tests that a drawn dataset is in range, tells its story, is tidy, and is not degenerate."""

from collections.abc import Iterator

from worksheet.errors import Unsuitable
from worksheet.generator.lines import STRENGTHS
from worksheet.maths.evaluation import value_of
from worksheet.maths.models import LINE, Fit
from worksheet.maths.quantities import FORMULAS
from worksheet.maths.rounding import fits_figures, fits_places, near_tie, places_for
from worksheet.model.spec import QuestionSpec

Tests = Iterator[tuple[bool, str]]


def _any_model(spec: QuestionSpec, fit: Fit, tidy: bool) -> Tests:
    assert spec.y.range
    y, repeats = fit.data.y, len(fit.data) - len(set(fit.data.units[1][0]))
    yield spec.y.range.holds(min(y)) and spec.y.range.holds(max(y)), "the points do not fit inside y.range"
    yield 3 * repeats <= len(y), "y.step is so coarse that many y values are equal"
    yield spec.data.ties is None or repeats == spec.data.ties, "data.ties cannot be met"
    yield 3 * fit.residual_units[0].count(0) <= len(y), "y.step is too coarse to show scatter of this data.strength"
    if not spec.data.fixes_gradient:
        values = fit.coefficients.values()
        yield all(values) and len(set(values)) == len(values), "a coefficient is 0, or two are equal"
        yield abs(fit.coefficients.get("b", 0)) != 1, "the gradient is 1, which hides wrong methods"
        yield tidy or not fits_figures(list(values)[-1], 9), "exam numbers need coefficients that do not end"


def _straight_line(spec: QuestionSpec, fit: Fit, tidy: bool) -> Tests:
    data, shape, known = spec.data, fit.shape, dict(fit.line)
    yield (
        shape.story == data.story or (len(fit.data) < 5 and data.story == "sound"),
        f"the residuals do not show data.story = '{data.story}' clearly",
    )
    yield data.story != "outlier" or shape.beyond_2s == 1, "the outlier is not beyond 2s: allow more data.points"
    a, b = known["a"], known["b"]
    for name in ("syy", "r", "rss"):
        known[name] = value_of(FORMULAS[name][0], **known)
    low, high = STRENGTHS[data.strength]
    yield low - 0.02 <= abs(known["r"]) <= min(high + 0.02, 0.9994), "y.step is too coarse for this data.strength"
    for allowed, value, key in ((data.gradient, b, "gradient"), (data.intercept, a, "intercept")):
        yield not allowed or allowed.holds(value), f"the fitted line falls outside data.{key}"
    yield known["mean_x"] != known["mean_y"] and known["mean_x"] != 0, "the two means are equal, or that of x is 0"
    if data.fixes_gradient:
        return
    short = ("mean_x", "mean_y", "sxx", "sxy", "syy", *(("rss",) if tidy else ()))
    yield (
        all(fits_places(known[name], 4) for name in short),
        "x.step or y.step is too fine for sums tidy to 4 decimal places",
    )
    if tidy:
        yield (
            fits_figures(b, 3) and fits_figures(a, 4),
            "the intercept needs more than 4 significant figures: narrow the ranges",
        )
        yield (
            10**4 % fit.residual_units[1] == 0 or all(fits_places(e, 4) for e in fit.residuals),
            "the residuals are not tidy",
        )
    yield (
        not any(near_tie(known[name], places_for(known[name], 3)) for name in ("a", "b", "r", "rss")),
        "an answer sits on a rounding tie",
    )


def check(spec: QuestionSpec, fit: Fit, tidy: bool) -> None:
    for tests in (_any_model, _straight_line) if fit.model is LINE else (_any_model,):
        for passed, constraint in tests(spec, fit, tidy):
            if not passed:
                raise Unsuitable(constraint)
