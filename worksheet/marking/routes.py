"""The values that fair working can reach: the exact one, and those of the rounding that mark schemes allow."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from worksheet.maths.evaluation import Undefined, evaluate
from worksheet.maths.expression import names_in, read
from worksheet.maths.rounding import places_for, round_figures, to_places
from worksheet.model.question import Answer, Quantity, Question

Quantities = Mapping[str, Quantity]
Adjust = Callable[[str, Fraction], Fraction]


def rework(quantities: Quantities, name: str, adjust: Adjust) -> Fraction:
    """Work a quantity out again, with each earlier value passed through `adjust` before it is used."""
    carried: dict[str, Fraction] = {}

    def own(each: str) -> Fraction:
        quantity = quantities[each]
        if all(carry(used) == read(quantities[used].value) for used in names_in(quantity.formula)):
            return read(quantity.value)
        return evaluate(quantity.formula, carry)

    def carry(each: str) -> Fraction:
        if each not in carried:
            carried[each] = adjust(each, own(each))
        return carried[each]

    return own(name)


def fair_values(question: Question, name: str) -> list[Fraction]:
    """The exact value first; then from earlier answers as they were asked for, and from working kept to 4 figures."""
    quantities = question.quantities
    asked = {each: answer.figures for answer in question.answers for each in answer.quantities if answer.places is None}

    def carried(each: str, value: Fraction) -> Fraction:
        quantity = quantities[each]
        return round_figures(value, 4) if quantity.formula and len(quantity.value) > 12 else value

    def as_answered(each: str, value: Fraction) -> Fraction:
        return round_figures(read(quantities[each].value), asked[each]) if each in asked else value

    # Rounding the gradient before finding the intercept is a mistake, not a route.
    early = any(mistake == "b-rounded-early" for mistake, _ in quantities[name].slips)
    values = [read(quantities[name].value)]
    for adjust in (carried,) if early else (carried, as_answered):
        try:
            values.append(rework(quantities, name, adjust))
        except Undefined:
            continue
    return list(dict.fromkeys(values))


def places_asked(answer: Answer, value: Fraction) -> int:
    return places_for(value, answer.figures) if answer.places is None else answer.places


def accepted(question: Question, answer: Answer, name: str) -> list[str]:
    """The fair values at the accuracy asked, smallest first."""
    values = sorted(fair_values(question, name))
    return list(dict.fromkeys(to_places(value, places_asked(answer, value)) for value in values))
