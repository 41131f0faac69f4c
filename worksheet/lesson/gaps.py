"""The stages that show which distances least squares measures, and which it does not."""

from dataclasses import asdict
from fractions import Fraction

from worksheet.lesson.stage import Stage, Voice, stage
from worksheet.maths.data import Data
from worksheet.maths.rivals import Line, least_horizontal, least_perpendicular, least_squares
from worksheet.maths.rounding import to_figures
from worksheet.model.document import Axis, Figure, Paragraph, Point
from worksheet.model.text import bold, math

_DATA = Data(tuple(map(Fraction, (4, 6, 8, 10, 12, 14))), tuple(map(Fraction, (1, 5, 2, 7, 4, 7))))
_PAIRS = tuple(zip(_DATA.x, _DATA.y, strict=True))
# These ranges are in the proportions of a figure's frame, so that right angles look right.
_X_TICKS, _Y_TICKS = tuple(map(str, range(0, 21, 2))), tuple(map(str, range(0, 9, 2)))
_DRAWN_FROM, _DRAWN_TO = Fraction(2), Fraction(15)


def _ink(x: Fraction, y: Fraction) -> Point:
    return float(x), float(y)


def _figure(voice: Voice, line: Line, ends: list[tuple[Fraction, Fraction]], way: str) -> Figure:
    return Figure(
        Axis(voice.x, _X_TICKS),
        Axis(voice.y, _Y_TICKS),
        f"Six points and a rising line. A dashed segment runs from each point {way} to the line.",
        tuple(_ink(*pair) for pair in _PAIRS),
        tuple(_ink(x, line.at(x)) for x in (_DRAWN_FROM, _DRAWN_TO)),
        tuple((_ink(*pair), _ink(*end)) for pair, end in zip(_PAIRS, ends, strict=True)),
        tall=True,
    )


def _total(voice: Voice, line: Line) -> str:
    return to_figures(line.rss(_DATA), voice.course.figures)


def idea(voice: Voice) -> Stage:
    line = least_squares(_DATA)
    return stage(
        "idea",
        "The idea",
        (
            Paragraph(
                f"A line {voice.line} predicts {voice.y} from {voice.x}. Real points seldom lie on one line, so most "
                f"predictions miss. The miss at a point is its {bold('residual')}:"
            ),
            Paragraph(math("residual = observed value − predicted value"), "formula"),
            Paragraph("It is the vertical gap from the line to the point: positive above the line, negative below."),
            _figure(voice, line, [(x, line.at(x)) for x in _DATA.x], "vertically"),
        ),
        (
            Paragraph(
                f"Square every residual and add. The {bold('least squares regression line')} of {voice.y} on "
                f"{voice.x} is the one line that makes this total as small as it can be. Here it is "
                f"{voice.equation(asdict(line))}, and the total is about {_total(voice, line)}."
            ),
            Paragraph(
                "Why squares? They stop misses above and below from cancelling, and they count one large miss as "
                "worse than several small ones. Absolute values or fourth powers would stop the cancelling too, but "
                "only squares give a minimum that you can find with a short formula."
            ),
        ),
    )


def wrong_belief(voice: Voice) -> Stage:
    nearest, across = least_perpendicular(_DATA), least_horizontal(_DATA)
    assert nearest and across, "the points are correlated"
    return stage(
        "wrong-belief",
        "A common wrong belief",
        (
            Paragraph(
                f"{bold('“The regression line is the one that passes closest to the points.”')} It sounds right, but "
                "the shortest way from a point to a line is along the perpendicular, and least squares does not "
                "measure that. These are the same six points with the line that is closest in that sense."
            ),
            _figure(voice, nearest, [nearest.foot(*pair) for pair in _PAIRS], "at right angles"),
        ),
        (
            Paragraph(
                f"It is a different line, {voice.equation(asdict(nearest))}, and it predicts {voice.y} less well: its "
                f"squared residuals total about {_total(voice, nearest)}, against "
                f"{_total(voice, least_squares(_DATA))}. Horizontal gaps give a third line, the regression line of "
                f"{voice.x} on {voice.y}, whose total is about {_total(voice, across)}."
            ),
            Paragraph(
                f"{bold('The correction.')} You know {voice.x} and are predicting {voice.y}, so the error is all in "
                f"{voice.y}. Always measure the gaps vertically."
            ),
        ),
    )
