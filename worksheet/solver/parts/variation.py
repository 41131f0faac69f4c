"""The residual sum of squares, and what it says about a fit."""

from fractions import Fraction

from worksheet.errors import InputError
from worksheet.maths.evaluation import value_of
from worksheet.maths.models import LINE, MODELS, Fit
from worksheet.maths.quantities import FORMULAS
from worksheet.maths.rounding import round_figures, to_figures
from worksheet.maths.typeset import numeral
from worksheet.model.spec import PartSpec
from worksheet.model.text import math, sup
from worksheet.solver.calculation import final, is_short
from worksheet.solver.kinds import kind
from worksheet.solver.parts.residuals import WRITTEN_OUT, need_residuals, residual_names
from worksheet.solver.script import Script
from worksheet.solver.tables import cell
from worksheet.solver.words import capital


def work_rss_by_squares(q: Script, name: str = "rss", *, given: bool = False) -> None:
    q.part.title = f"{capital(q.course.rss_words)}, by squaring the residuals"
    symbol = f"{q.notation.symbol('rss')} = Σ(residual){sup('2')}"
    if len(q.data) > WRITTEN_OUT:
        q.w.give(name, q.fit.rss, q.notation.symbol("rss"), basis=False)
        q.line(math(f"{symbol} {'=' if is_short(q.fit.rss) else '≈'} {cell(q.fit.rss)}"), "M1 A1")
        q.answer(name)
        return
    q.w.define(name, " + ".join(f"{each}^2" for each in residual_names(q)), symbol, "rss")
    q.claim(name)
    q.w.work(name, marks={name: "M1 A1"}, boxed=True, bare=True)
    q.w.rename(name, q.notation.symbol("rss"))
    q.answer(name, given=given)


@kind(
    "rss",
    6,
    "Residual sum of squares",
    "Start from the total variation in the response and take away the part that the line explains.",
    keys={"method": ("formula", "squares"), "show_that": ()},
    models=(),
)
def rss(q: Script, part: PartSpec) -> None:
    name, again = f"the {q.course.rss_words}", q.w.has("rss")
    if part.method == "squares" or q.model is not LINE:
        need_residuals(q)
        work_rss_by_squares(q, "rss_by_squares" if again else "rss", given=part.show_that)
        q.part.hint = "Square each residual, then add."
        how = "Use the residuals to"
    else:
        q.need("sxx", "sxy", "syy")
        q.part.title = f"{capital(q.course.rss_words)}, by the formula"
        target = "rss_by_formula" if again else "rss"
        q.w.define(target, FORMULAS["rss"][0], q.w.symbol("rss"), "rss")
        q.find(target, "M1 A1", before={"table": "B1", "sxx": "M1", "sxy": "A1", "syy": "B1"}, given=part.show_that)
        how = "Use the formula to" if again else ""
    if again:
        task = f"{how} check your value of {name}."
    else:
        task = (
            f"{how} show that {name} is {q.stated('rss')}."
            if part.show_that
            else f"{how} find {name}, {q.symbol('rss')}."
        )
    q.ask(capital(task.lstrip()))


def work_explained(q: Script, before: dict[str, str] | None = None) -> None:
    q.w.prepare("syy", "rss", marks=before)
    q.w.work("explained", marks={"explained": "M1"})
    q.w.define("r2", FORMULAS["r2"][0])
    q.find("r2", "A1")
    share = value_of("100*r2", r2=q.w.value("r2"))
    percent = f"{'about ' * (not is_short(share))}{final(share, q.course.figures)}%"
    if percent.startswith("about 100"):
        percent = "over 99.9%"
    q.comment(f"The line explains {percent} of the variation in {q.y.the}.")


@kind(
    "explained",
    6,
    "Variation explained",
    "The residual sum of squares is the part of the total variation that the line leaves unexplained.",
)
def explained(q: Script, part: PartSpec) -> None:
    q.need("syy")
    q.need("rss", ready=True)
    q.ask(f"Find the proportion of the variation in {q.y.the} that the regression line explains.")
    work_explained(q, {"table": "B1", "syy": "B1"})


@kind(
    "r-from-rss",
    6,
    "Correlation from the residual sum of squares",
    "Find the square of the coefficient first. Which way does the line slope?",
)
def r_from_rss(q: Script, part: PartSpec) -> None:
    q.need("syy")
    q.need("rss", ready=True)
    b, word = q.truth.value("b"), q.course.gradient_word
    if not q.w.has("b"):
        q.tell(
            f"The regression line of {q.y.symbol} on {q.x.symbol} has a {'positive' if b > 0 else 'negative'} {word}."
        )
    q.part.title = f"Correlation from the {q.course.rss_words}"
    q.ask(f"Use the {q.course.rss_words}, {q.symbol('rss')}, to find the {q.course.correlation_word}.")
    q.w.define("r2", FORMULAS["r2"][-1])
    q.w.work("r2", marks={"r2": "M1", "syy": "B1", "table": "B1"})
    q.line(f"The {word} is {'positive' if b > 0 else 'negative'}, so {q.symbol('r')} is too.")
    q.w.define("r", "sqrt(r2)" if b > 0 else "-sqrt(r2)")
    q.find("r", "A1")


_RIVALS = ("another-variable", "line", "origin", "poly2", "poly3", "exponential", "power")


@kind(
    "compare",
    6,
    "Comparing the models",
    "Both sums of squares are for the same observations, in the same units. What does a smaller one mean?",
    keys={"method": _RIVALS},
    models=(),
)
def compare(q: Script, part: PartSpec) -> None:
    rival = part.method or ("another-variable" if q.model is LINE else "line")
    if rival == q.model.name:
        raise InputError(f"it compares the {q.model.title} with itself. Set 'method' to another model.")
    ours, theirs = f"the {q.model.title}", "the second model"
    if rival == "another-variable":
        factor = Fraction(q.chance.choice((q.chance.whole(35, 65), q.chance.whole(150, 260))), 100)
        other = q.fit.rss * (factor if q.fit.rss * factor < q.truth.value("syy") else 1 / factor)
        second = f"A second linear model predicts the same values of {q.y.symbol} from another explanatory variable"
    else:
        other, theirs = Fit(MODELS[rival], q.data).rss, f"the {MODELS[rival].title}"
        second = (
            f"{capital(theirs.replace('the', 'an' if rival == 'exponential' else 'a', 1))} is also fitted to the data"
        )
    figures, rss_symbol = q.course.figures, q.notation.symbol("rss")
    relation = "=" if other == round_figures(other, figures) else "≈"
    if not q.w.has("rss"):
        own = q.supplied({"rss": q.fit.rss}, figures=figures)
        q.tell(f"{capital(ours)} has {q.course.rss_words} {own}.")
    value = math(f"{rss_symbol} {relation} {numeral(to_figures(other, figures))}")
    q.tell(f"{second}. Its {q.course.rss_words}, measured on the same scale of {q.y.symbol}, is {value}.")
    q.ask("State, with a reason, which of the two models fits the data better.")
    (least, better), (most, worse) = sorted([(q.w.value("rss"), ours), (other, theirs)])
    q.require(3 * least <= 2 * most, "the two models fit almost equally well")
    sizes = [
        numeral(final(each, figures) if each is not other else to_figures(each, figures)) for each in (least, most)
    ]
    if sizes[0] == sizes[1]:
        q.comment(f"Neither fits clearly better: both have a {q.course.rss_words} of about {sizes[0]}.", "B1ft B1ft")
        q.part.result = "neither"
        return
    q.comment(f"{capital(better)} has the smaller {q.course.rss_words}: {math(f'{sizes[0]} < {sizes[1]}')}.", "B1ft")
    q.comment(f"Its predictions are closer to the observations overall, so it fits better than {worse}.", "B1ft")
    q.part.result = better
