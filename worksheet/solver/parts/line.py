"""The S values and the regression line."""

from worksheet.model.spec import PartSpec
from worksheet.model.text import joined, plain
from worksheet.solver.equations import conclude, equation, fit_name, form, not_yet_found
from worksheet.solver.kinds import kind
from worksheet.solver.script import Script
from worksheet.solver.working import Working

LEADING_MARKS = {"table": "B1", "sxx": "M1", "sxy": "A1"}


@kind(
    "s-values",
    1,
    "Sums of squares and products",
    "Take the sum of squares or products, then subtract the product of the two totals divided by the number of points.",
    keys={"find": ("sxx", "sxy", "syy", "sxx sxy", "sxy syy", "sxx syy", "sxx sxy syy"), "show_that": ()},
)
def s_values(q: Script, part: PartSpec) -> None:
    names = part.find.split() or ["sxx", "sxy"]
    q.need(*names)
    for position, name in enumerate(names):
        not_yet_found(q, name, plain(q.symbol(name)))
        q.find(name, "A1" if position else "M1 A1", before={"table": "B1"}, given=part.show_that)
    if part.show_that:
        q.ask(f"Show that {joined([q.stated(name) for name in names])}.")
    else:
        q.ask(f"Find the value{'s' * (len(names) > 1)} of {joined([q.symbol(name) for name in names])}.")


@kind(
    "gradient",
    1,
    "Gradient",
    "One division is enough, once you have the right two summary values.",
    keys={"show_that": ()},
)
def gradient(q: Script, part: PartSpec) -> None:
    word = q.course.gradient_word
    not_yet_found(q, "b", f"the {word}")
    if not q.w.can_find("b"):
        q.need("sxx", "sxy")
    q.find("b", "M1 A1", before=LEADING_MARKS, given=part.show_that)
    line = fit_name(q)
    q.ask(f"Show that {line} has {word} {q.stated('b')}." if part.show_that else f"Find the {word} of {line}.")


def work_line(q: Script, w: Working, *, given: bool = False, before: dict[str, str] = LEADING_MARKS) -> None:
    """The gradient, the intercept and the boxed equation, for any dataset in the question."""
    if not w.has("b"):
        q.find("b", "M1", on=w, before=before, given=given, boxed=False)
    q.claim(w.id("a"))
    w.work("a", marks={"a": "M1"})
    conclude(q, w)
    q.answer("a", on=w, given=given)


@kind(
    "line",
    1,
    "Regression line",
    "Find the gradient first and keep it unrounded. The line passes through the mean point, which gives the intercept.",
    keys={"show_that": ()},
)
def line(q: Script, part: PartSpec) -> None:
    q.part.title = f"Regression line of {q.y.symbol} on {q.x.symbol}"
    not_yet_found(q, "a", "the line")
    if not q.w.can_find("a"):
        q.need("mean_x", "mean_y", "sxx", "sxy")
    work_line(q, q.w, given=part.show_that)
    name = f"the equation of {fit_name(q)}"
    q.ask(f"Show that {name} is {equation(q.w)}." if part.show_that else f"Find {name} in the form {form(q.w)}.")
