"""Drawing and reading residual plots."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from worksheet.maths.models import LINE
from worksheet.maths.rounding import to_figures
from worksheet.maths.typeset import numeral
from worksheet.model.document import Figure
from worksheet.model.spec import PartSpec
from worksheet.model.text import Text, math, var
from worksheet.solver.equations import fit_name
from worksheet.solver.kinds import kind
from worksheet.solver.parts.residuals import need_residuals
from worksheet.solver.plots import blank, residual_plot
from worksheet.solver.script import Script

_HINT = (
    "Look for scatter on both sides of zero with no pattern, for a curve, or for one residual far larger than the rest."
)


def plot_of(q: Script, residuals: Sequence[Fraction], *, ring: bool = False) -> Figure:
    outlier = q.fit.shape.largest if ring and q.model is LINE and q.fit.shape.story == "outlier" else None
    return residual_plot(q.data.x, residuals, q.x.heading, q.y.with_unit("Residual"), outlier)


def _two_s(q: Script) -> Text:
    return math(f"2{var('s')} ≈ {numeral(to_figures(2 * q.truth.value('s'), q.course.figures))}")


def reading(q: Script) -> tuple[str, Text, Text]:
    """What the residual plot shows: in a word, what is seen, and what follows."""
    shape = q.fit.shape
    at = q.x.equals(q.data.x[shape.largest])
    match shape.story:
        case "sound":
            return (
                "suitable",
                "The residuals scatter about zero with no pattern and no outlier.",
                "A linear model is suitable.",
            )
        case "curve":
            ends, middle = ("positive", "negative") if shape.bends_up else ("negative", "positive")
            mostly = "" if shape.arcs else "mostly "
            seen = f"The residuals follow a curve: {mostly}{ends} at both ends and {mostly}{middle} in the middle."
            return "curve", seen, "A linear model is not suitable."
        case "outlier":
            beyond = f", and beyond {_two_s(q)}" if q.course.outliers_by_2s and shape.beyond_2s else ""
            seen = f"The residual at {at} is much further from zero than the rest{beyond}: a possible outlier."
            return (
                f"outlier at {at}",
                seen,
                "That point should be checked. If it is an error, the line should be fitted again without it.",
            )
        case "exact":
            return "exact fit", "Every residual is zero.", "The points lie exactly on the line."
    if len(q.data) < 5:
        return (
            "too few points",
            f"The residual furthest from zero is at {at}.",
            "There are too few points to judge a pattern.",
        )
    seen = (
        f"The residual furthest from zero is at {at}. Neither a single outlier nor a simple curve clearly stands out."
    )
    return "no clear verdict", seen, "The plot does not settle whether a linear model is suitable."


def _read(q: Script) -> None:
    q.part.result, seen, follows = reading(q)
    q.comment(seen, "B1")
    q.comment(follows, "B1")


@kind("residual-plot", 7, "Residual plot", _HINT)
def draw_residual_plot(q: Script, part: PartSpec) -> None:
    figure = plot_of(q, need_residuals(q), ring=True)
    q.ask("Plot the residuals on the grid, and explain what they show about the use of a linear model.")
    q.part.canvas.append(blank(figure))
    q.write(replace(figure, grid=True))
    q.comment("Each residual plotted within half a small square.", "B1ft")
    _read(q)
    q.part.lines = 3
    q.figures_shown.add("residuals")


@kind("read-residual-plot", 7, "Reading the residual plot", _HINT)
def read_residual_plot(q: Script, part: PartSpec) -> None:
    q.reveal("the residuals")
    q.tell(f"The plot shows the residuals from {fit_name(q)}.")
    q.tell(plot_of(q, q.fit.residuals))
    q.ask("Describe what the plot shows, and say what this means for the use of a linear model.")
    _read(q)
    q.figures_shown.add("residuals")


@kind(
    "impossible-plot",
    7,
    "An impossible residual plot",
    "What must be true of the residuals from any least squares line?",
    keys={"method": ("one-sided", "trend")},
)
def impossible_plot(q: Script, part: PartSpec) -> None:
    size, mean = max(map(abs, q.fit.residuals)) or Fraction(1), q.truth.value("mean_x")
    sign, reach = q.chance.choice((1, -1)), max(abs(x - mean) for x in q.data.x)
    wobble = [Fraction(q.chance.whole(-20, 20), 100) for _ in q.data.x]
    if part.method == "trend":
        drawn = [sign * size * ((x - mean) / reach + each / 2) for x, each in zip(q.data.x, wobble, strict=True)]
        seen = f"The plotted values {'rise' if sign > 0 else 'fall'} along a straight trend."
        why = "Least squares residuals have no straight trend: tilting the line would reduce their sum of squares."
    else:
        drawn = [sign * size * (Fraction(6, 10) + 2 * each) for each in wobble]
        seen = f"Every plotted value is {'above' if sign > 0 else 'below'} zero."
        why = "The residuals from a least squares line sum to zero, so they cannot all have the same sign."
    q.tell(f"A student draws this as the residual plot for {fit_name(q)}.")
    q.tell(plot_of(q, drawn))
    q.ask("Without any calculation, explain why the plot must be wrong.")
    q.comment(seen, "B1")
    q.comment(why, "B1")
    q.part.result = "has a trend" if part.method == "trend" else "cannot sum to 0"
