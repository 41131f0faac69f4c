"""Estimates, and how far they can be trusted."""

from fractions import Fraction

from worksheet.errors import InputError, Unsuitable
from worksheet.maths.evaluation import Undefined
from worksheet.maths.models import LINE
from worksheet.maths.rounding import magnitude, to_places
from worksheet.maths.shape import strength
from worksheet.maths.typeset import numeral
from worksheet.model.spec import PartSpec, Range
from worksheet.model.text import Text
from worksheet.solver.calculation import is_short
from worksheet.solver.equations import curve, need_equation
from worksheet.solver.kinds import kind
from worksheet.solver.script import Script
from worksheet.solver.words import capital


def data_range(q: Script) -> Range:
    return Range(min(q.data.x), max(q.data.x))


def _choose_x(q: Script, part: PartSpec) -> Fraction:
    """A round value that is not in the table, and is clearly inside or clearly outside it."""
    if part.at and part.at.low == part.at.high:
        return part.at.low
    seen = data_range(q)
    width = seen.high - seen.low
    step = q.x.spec.step if q.generated else Fraction(1, q.data.units[0][1])
    if part.where == "inside":
        spans = [Range(seen.low + width / 12, seen.high - width / 12)]
        steps = [step, step if q.x.spec.counted else step / 2]
    else:
        spans = [Range(seen.high + width / 2, seen.high + width), Range(seen.low - width, seen.low - width / 2)]
        steps = [max(step, Fraction(10) ** magnitude(width / 2)), step]
    taken = {*q.data.x, *q.estimates, q.truth.value("mean_x"), 0, 1}
    for span in [part.at] if part.at else spans:
        for each in steps:
            options = span.multiples(each)
            for _ in range(12 if options else 0):
                x = q.chance.choice(options) * each
                if x not in taken and q.x.spec.possible(x) and q.y.spec.possible(q.fit.at(x)):
                    return x
    raise Unsuitable(f"no sensible value of x {part.where} the data is free for an estimate: set 'at' on that part")


def work_estimate(q: Script, x: Fraction) -> None:
    q.estimates.append(x)
    name = f"prediction{len(q.estimates)}" if len(q.estimates) > 1 else "prediction"
    try:
        role = "prediction" if q.model is LINE else "curve_prediction"
        value = q.w.define(name, curve(q.w, q.model), q.w.symbol("response"), role, x=x)
    except Undefined as reason:
        raise InputError(f"The {q.model.title} gives no estimate at x = {x}: {reason}. Choose another x.") from None
    q.part.title = f"Estimate at {q.x.equals(x)}"
    shown = q.find(name, "M1 A1ft")
    if q.y.spec.name:
        whole = q.y.spec.counted and value.denominator > 1
        q.require(not whole or value % 1 != Fraction(1, 2), "an answer sits on a rounding tie")
        about = "about " * (whole or not is_short(value))
        amount = q.y.amount(to_places(value, 0) if whole and abs(value) < 1000 else shown)
        q.comment(f"{capital(q.y.predicted)} is {about}{amount}.")


@kind(
    "estimate",
    2,
    "Estimate",
    "Put the given value into the equation, with the coefficients unrounded.",
    keys={"where": (), "at": ()},
    models=(),
)
def estimate(q: Script, part: PartSpec) -> None:
    need_equation(q)
    x = _choose_x(q, part)
    seen = data_range(q)
    margin = (seen.high - seen.low) / 5
    clear = seen.holds(x) if part.where == "inside" else not seen.low - margin < x < seen.high + margin
    q.require(clear, f"'at' is not clearly {part.where} the data: change 'at' or 'where' on that part")
    q.require(q.y.spec.possible(q.fit.at(x)), "the estimate is outside y.limits")
    work_estimate(q, x)
    verb, tool = "predict" if q.course.hat else "estimate", "line" if q.model is LINE else "model"
    q.ask(f"Use the {tool} to {verb} {q.y.the} when {q.x.the} is {q.x.amount(x)}.")


def judgement(q: Script, x: Fraction, *, cite_r: bool) -> tuple[str, Text]:
    """A verdict on the estimate at x, and its reasons."""
    seen = data_range(q)
    place = f"the range of the data ({numeral(seen.low)} to {numeral(seen.high)})"
    if not seen.holds(x):
        return (
            "Unreliable",
            f"{q.x.equals(x)} is outside {place}, so this is extrapolation and the pattern may not continue",
        )
    inside = f"{q.x.equals(x)} is within {place}, so this is interpolation"
    if q.model is not LINE:
        return "Reliable if the model is right", inside
    if q.fit.shape.story == "curve":
        return "Doubtful", f"{inside}, but the points follow a curve and not a line"
    if q.fit.shape.story == "outlier":
        return "Doubtful", f"{inside}, but an outlier has pulled the line away from the other points"
    fit = strength(q.truth.value("r")) if q.truth.value("syy") else "strong"
    if fit == "strong":
        return "Reliable", f"{inside}, and the correlation is strong" if cite_r else inside
    return (
        "Only a rough guide" if fit == "moderate" else "Unreliable",
        f"{inside}, but the correlation is {'only ' * (fit == 'moderate')}{fit}",
    )


@kind(
    "reliability",
    2,
    "Reliability",
    "Compare the value you put in with the values in the data, and think about how well the model fits.",
    models=(),
)
def reliability(q: Script, part: PartSpec) -> None:
    if not q.estimates:
        raise InputError("there is no estimate before it to judge. Put a part of kind 'estimate' first.")
    seen = data_range(q)
    if not q.shows_table:
        q.tell(f"In the data, {q.x.the} ranged from {q.x.amount(seen.low)} to {q.x.amount(seen.high)}.")
    fit_matters = q.model is LINE and any(map(seen.holds, q.estimates))
    by_r = fit_matters and (q.course.two_reasons or q.spec.data.strength in ("moderate", "weak"))
    if by_r and not {"correlation", "r-from-rss"} & set(q.to_come):
        q.need("r", ready=True, figures=q.course.figures)
    verdicts = []
    for x in q.estimates:
        verdict, reasons = judgement(q, x, cite_r=q.w.has("r"))
        q.comment(f"{verdict}: {reasons}.", "B1 B1" if by_r and seen.holds(x) and q.w.has("r") else "B1")
        verdicts.append(verdict.lower())
    several = len(q.estimates) > 1
    reasons = "reasons" if several or by_r else "a reason"
    noun = "prediction" if q.course.hat else "estimate"
    q.ask(f"Comment on the reliability of {f'each {noun}' if several else f'your {noun}'}, giving {reasons}.")
    q.part.result = "; ".join(verdicts)
