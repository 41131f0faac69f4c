"""Follow-through: whether a wrong answer is what the student's own earlier values lead to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from worksheet.marking.accuracy import Accuracy, Match, half_unit, is_evidence, match
from worksheet.marking.reworking import Quantities, agrees, rework, sources
from worksheet.maths.expression import read, rename
from worksheet.model.question import Quantity
from worksheet.reading.typed.numbers import Typed

# Other ways that textbooks teach. None runs backwards, or two wrong values would each excuse the other.
_OTHER_METHODS = {
    "a": ("mean_y - b*mean_x",),
    "b": ("r*(sd_y/sd_x)",),
    "r2": ("r^2", "sxy^2/(sxx*syy)"),
    "rss": ("syy*(1 - r^2)", "syy - b*sxy"),
}
_NEVER_NEGATIVE = ("sxx", "syy", "sum_x2", "sum_y2", "sd_x", "sd_y", "s", "rss", "explained", "se_a", "se_b")
_TRIVIAL_IF_ZERO = ("b", "origin_b", "r", "r2", "sxy", *_NEVER_NEGATIVE)
_CORRELATIONS = ("r", "rs", "spearman")


@dataclass(frozen=True, slots=True)
class Own:
    """A value that the student gave."""

    typed: Typed
    match: Match
    """How it compares with the fair values."""
    padded: bool = False
    """It matches only with final zeros added, which a spreadsheet may have dropped."""

    @property
    def right(self) -> bool:
        return self.match > Match.COARSE


@dataclass(frozen=True, slots=True)
class Trail:
    """An answer traced to the student's own values."""

    used: tuple[str, ...]
    match: Match
    only_rounding: bool
    """Every value used was right as an answer, and was then used rounded."""


def impossibility(quantity: Quantity, value: Fraction) -> str:
    """Why no data could give this value, or "" if some could."""
    if quantity.role in _CORRELATIONS and abs(value) > 1:
        return "a correlation coefficient lies between −1 and 1"
    if quantity.role == "r2" and not 0 <= value <= 1:
        return "a proportion lies between 0 and 1"
    return "this can never be negative" if quantity.role in _NEVER_NEGATIVE and value < 0 else ""


def forfeits(quantity: Quantity, value: Fraction) -> bool:
    """Whether a wrong value makes the rest impossible or trivial, so that nothing can be earned from it."""
    perfect = quantity.role in (*_CORRELATIONS, "r2") and abs(value) == 1
    return perfect or bool(impossibility(quantity, value)) or (not value and quantity.role in _TRIVIAL_IF_ZERO)


def _methods(quantities: Quantities, name: str, own: Mapping[str, Own]) -> Iterator[str]:
    quantity = quantities[name]
    yield quantity.formula
    prefix = name.removesuffix(quantity.role) if name.endswith(quantity.role) else ""
    others = [rename(formula, lambda each: prefix + each) for formula in _OTHER_METHODS.get(quantity.role, ())]
    if quantity.role == "rss":
        others += [each.formula for each in quantities.values() if each.role == "rss"]
        others += [" + ".join(f"{each}^2" for each in own if quantities[each].role == "residual")]
    for formula in dict.fromkeys(others):
        is_other = formula not in ("", quantity.formula) and agrees(quantities, formula, quantity.value)
        if is_other and name not in sources(quantities, formula):
            yield formula


def _reach(
    quantities: Quantities, name: str, formula: str, used: Mapping[str, Own], typed: Typed, accuracy: Accuracy
) -> Match:
    values = {each: own.typed.value for each, own in used.items()}
    centre = rework(quantities, name, values=values, formulas={name: formula})
    if centre is None:
        return Match.NONE
    asked = accuracy.places_for(centre)
    if (found := match(typed, centre, asked)) > Match.COARSE:
        return found
    # A student writes a value rounded and goes on with the one in the calculator, which is within half a unit of it.
    slack = Fraction(0)
    for each, own in used.items():
        if own.match is Match.NONE and (own.typed.figures or 0) >= accuracy.figures:
            nudged = values | {each: values[each] + half_unit(own.typed)}
            if (moved := rework(quantities, name, values=nudged, formulas={name: formula})) is not None:
                slack += abs(moved - centre)
    nearest = min(max(typed.value, centre - slack), centre + slack)
    near = match(typed, nearest, asked)
    is_coarse = typed.places is not None and typed.places < asked
    return max(found, min(near, Match.COARSE) if is_coarse else near)


def relied_on(quantities: Quantities, formula: str, own: Mapping[str, Own]) -> dict[str, Own]:
    """The student's values that a formula rests on directly, where they differ from the exact ones."""
    names = sources(quantities, formula, own)
    return {each: own[each] for each in names if each in own and own[each].typed.value != read(quantities[each].value)}


def follow(quantities: Quantities, name: str, typed: Typed, accuracy: Accuracy, own: Mapping[str, Own]) -> Trail | None:
    """The student's values that lead to this answer by a right method, if any do."""
    if all(each == name or mine.typed.value == read(quantities[each].value) for each, mine in own.items()):
        return None
    for formula in _methods(quantities, name, own):
        differing = relied_on(quantities, formula, own)
        wrong = {each: mine for each, mine in differing.items() if not mine.right}
        # A value that was right may have been used in full, or as it was written.
        for used in filter(None, [wrong] if len(wrong) == len(differing) else [wrong, differing]):
            found = _reach(quantities, name, formula, used, typed, accuracy)
            if is_evidence(typed, found):
                return Trail(tuple(wrong or used), found, not wrong)
    return None
