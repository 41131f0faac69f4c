"""The values that fair working can reach: the exact one, and those of the rounding that mark schemes allow."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache

from worksheet.marking.accuracy import Accuracy
from worksheet.marking.reworking import rework, sources
from worksheet.maths.expression import read
from worksheet.maths.rounding import round_figures, round_places, to_places
from worksheet.model.question import Answer, Quantity, Question

WORKING_FIGURES = 4
"""The fewest significant figures that working may be kept to."""
_GREATEST_DRIFT = Fraction(5, 100)
_GREATEST_WORKING_DRIFT = Fraction(1, 100)
"""Where terms cancel by more than this allows, four figures were too few to keep."""
_NEVER_ROUNDED = ("sxx", "sxy", "syy", "sum_", "mean_")
_ON_THE_SCALE_OF_Y = ("prediction", "curve_prediction", "residual")
_LONGEST_WRITTEN = 12
_ENOUGH_FOR_A_SPREAD = 1000


def is_long(quantity: Quantity) -> bool:
    """Whether it has more decimal figures than anyone would write out."""
    return "/" in quantity.value or len(quantity.value) > _LONGEST_WRITTEN


def _earlier_answers(question: Question, name: str, before: list[str]) -> dict[str, Accuracy]:
    """The answers that this one may use as they were asked for.

    Rounding within a part is premature, and so is rounding the gradient on the way to the intercept.
    """
    quantities = question.quantities
    found: dict[str, Accuracy] = {}
    if quantities[name].role == "a":
        return {}
    for part in question.parts:
        if any(name in answer.quantities for answer in part.answers):
            break
        found |= {each: Accuracy.of(answer) for answer in part.answers for each in answer.quantities}
    return {
        each: found[each]
        for each in before
        if each in found and quantities[each].formula and not quantities[each].role.startswith(_NEVER_ROUNDED)
    }


def _routes(question: Question, name: str) -> Iterator[Fraction | None]:
    quantities = question.quantities
    exact, before = read(quantities[name].value), sources(quantities, quantities[name].formula)

    # A value worked from rounded numbers may end without being exact. The answer book then rounds it.
    if not is_long(quantities[name]):
        yield from (read(answer.shown) for answer in question.answers if answer.quantities == (name,))

    if long := {each for each in before if quantities[each].formula and is_long(quantities[each])}:
        for figures in range(WORKING_FIGURES, WORKING_FIGURES + 3):

            def kept(each: str, value: Fraction, figures: int = figures) -> Fraction:
                return round_figures(value, figures) if each in long else value

            if (value := rework(quantities, name, adjust=kept)) is None:
                continue
            if abs(value - exact) <= _GREATEST_WORKING_DRIFT * _scale(question, quantities[name]):
                yield value
            # Once a route agrees with the exact value, finer ones add nothing.
            if round_figures(value, WORKING_FIGURES) == round_figures(exact, WORKING_FIGURES):
                break

    asked = _earlier_answers(question, name, before)
    for extra in (0, 1):
        right = {each: read(quantities[each].value) for each in asked}
        rounded = {each: round_places(value, asked[each].places_for(value) + extra) for each, value in right.items()}
        if rounded == right:
            return
        yield rework(quantities, name, values=rounded)
        # Residuals can be found from the rounded line, and then rounded in their turn before they are squared.
        if not extra and (residuals := {each for each in asked if quantities[each].role == "residual"}):

            def tabled(each: str, value: Fraction, residuals: set[str] = residuals) -> Fraction:
                return round_places(value, asked[each].places_for(value)) if each in residuals else value

            line = {each: value for each, value in rounded.items() if each not in residuals}
            yield rework(quantities, name, values=line, adjust=tabled)


def _scale(question: Question, quantity: Quantity) -> Fraction:
    """What an error in a value is measured against. A residual can be near zero, so its own size is no guide."""
    size = abs(read(quantity.value))
    if quantity.role in _ON_THE_SCALE_OF_Y and question.solution and question.solution.y:
        size = max(size, _spread(question.solution.y))
    return size


def greatest_drift(question: Question, quantity: Quantity) -> Fraction:
    """How far rounding may fairly move a value."""
    return _GREATEST_DRIFT * _scale(question, quantity)


@lru_cache(maxsize=16)
def _spread(written: tuple[str, ...]) -> Fraction:
    values = list(map(read, written[:_ENOUGH_FOR_A_SPREAD]))
    return max(values) - min(values)


def fair_values(question: Question, name: str) -> list[Fraction]:
    """The exact value first; then from working kept to 4 figures or more, and from earlier answers as asked for.

    Rounding that ruins the answer, as it can when x is a year, is not fair working.
    """
    quantity = question.quantities[name]
    exact = read(quantity.value)
    others = [value for value in _routes(question, name) if value is not None and value != exact]
    drift = greatest_drift(question, quantity) if others else 0
    return [exact, *dict.fromkeys(value for value in others if abs(value - exact) <= drift)]


def places_asked(answer: Answer, value: Fraction) -> int:
    return Accuracy.of(answer).places_for(value)


def as_asked(answer: Answer, values: Iterable[Fraction]) -> list[str]:
    return list(dict.fromkeys(to_places(value, places_asked(answer, value)) for value in sorted(values)))


def accepted(question: Question, answer: Answer, name: str) -> list[str]:
    """The fair values at the accuracy asked, smallest first."""
    return as_asked(answer, fair_values(question, name))
