"""Working a question's quantities out again from other values, or by other formulas."""

from collections.abc import Callable, Container, Mapping
from fractions import Fraction

from worksheet.maths.evaluation import Undefined, evaluate
from worksheet.maths.expression import names_in, read
from worksheet.model.question import Quantity

Quantities = Mapping[str, Quantity]
Values = Mapping[str, Fraction]
Adjust = Callable[[str, Fraction], Fraction]


def sources(quantities: Quantities, formula: str, stop: Container[str] = ()) -> list[str]:
    """Every quantity that a formula rests on, nearest first, going no further back than those in `stop`."""
    found = list(names_in(formula))
    seen = set(found)
    for name in found:
        if name not in stop:
            new = [each for each in names_in(quantities[name].formula) if each not in seen]
            found += new
            seen.update(new)
    return found


def rework(
    quantities: Quantities,
    name: str,
    *,
    values: Values | None = None,
    formulas: Mapping[str, str] | None = None,
    adjust: Adjust | None = None,
) -> Fraction | None:
    """The quantity with these `values` and `formulas` in place of the right ones, or None if it then has no value.

    Each other earlier value passes through `adjust` before it is used.
    """
    carried, replaced = dict(values or {}), formulas or {}
    changed = set(carried) - {name}

    def own(each: str) -> Fraction:
        # A mistake's formula can lead back to the quantity that it spoils, and then means its right value.
        carried[each] = right = read(quantities[each].value)
        formula = replaced.get(each) or quantities[each].formula
        for used in names_in(formula):
            if used not in carried:
                value = own(used)
                carried[used] = adjust(used, value) if adjust else value
                if carried[used] is not value:
                    changed.add(used)
        if each not in replaced and changed.isdisjoint(names_in(formula)):
            return right
        changed.add(each)
        return evaluate(formula, carried.__getitem__)

    try:
        return own(name)
    except Undefined:
        return None


def at_true_values(quantities: Quantities, formula: str) -> Fraction | None:
    """None if the formula has no value, or uses a quantity that the question lacks."""
    try:
        return evaluate(formula, lambda name: read(quantities[name].value))
    except (Undefined, KeyError):
        return None


def agrees(quantities: Quantities, formula: str, written: str) -> bool:
    """Whether the formula can be worked from these quantities, and gives this value."""
    value = at_true_values(quantities, formula)
    return value is not None and abs(value - read(written)) <= abs(value) / 10**15
