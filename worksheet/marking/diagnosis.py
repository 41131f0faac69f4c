"""Which known mistakes would give a wrong answer."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from worksheet.marking.accuracy import Accuracy, Match, is_evidence, match
from worksheet.marking.following import Own, relied_on
from worksheet.marking.mistakes import MISTAKES
from worksheet.marking.reworking import Quantities, rework, sources
from worksheet.reading.typed.numbers import Typed


@dataclass(frozen=True, slots=True)
class Slip:
    """A mistake made at one quantity, which is the answer itself or a step before it."""

    mistake: str
    at: str
    formula: str


def slips_on_the_way(quantities: Quantities, name: str, typed: Container[str] = ()) -> dict[str, list[Slip]]:
    """Where each mistake can be made, nearest first: at this step, or at earlier ones that are not `typed`."""
    places = [name, *(each for each in sources(quantities, quantities[name].formula, typed) if each not in typed)]
    by_mistake: dict[str, list[Slip]] = {}
    for at in places:
        for mistake, wrong in quantities[at].slips:
            if mistake in MISTAKES and (at == name or MISTAKES[mistake].carries):
                by_mistake.setdefault(mistake, []).append(Slip(mistake, at, wrong))
    return by_mistake


def ways_to_make(quantities: Quantities, name: str, slips: list[Slip]) -> list[list[Slip]]:
    """One mistake made at each of its places alone, and at all of them."""
    # A residual's formula is used for every point, and so is a wrong one.
    alone = [[slip] for slip in slips if slip.at == name or quantities[slip.at].role != "residual"]
    return alone + [slips] * (slips not in alone)


def _outcomes(quantities: Quantities, name: str, own: Mapping[str, Own]) -> Iterator[tuple[Slip, Fraction | None]]:
    """What each mistake gives, made at this step or at earlier ones that the student did not type."""
    formula = quantities[name].formula
    for slips in slips_on_the_way(quantities, name, own).values():
        for made in ways_to_make(quantities, name, slips):
            formulas = {slip.at: slip.formula for slip in made}
            used = relied_on(quantities, " + ".join([formula, *formulas.values()]), own)
            values = {each: mine.typed.value for each, mine in used.items() if each != name}
            # An answer that merely equals another of the student's own has not been swapped with it.
            if values and (MISTAKES[made[0].mistake].carries or made[0].formula not in values):
                yield made[0], rework(quantities, name, values=values, formulas=formulas)
            if not values or made[0].at == name or all(mine.right for mine in used.values()):
                yield made[0], rework(quantities, name, formulas=formulas)


def diagnose(
    quantities: Quantities, name: str, typed: Typed, accuracy: Accuracy, own: Mapping[str, Own]
) -> dict[str, Slip]:
    """The mistakes that fit, by name. One that fits to the accuracy asked puts aside any that fit only roughly."""
    close: dict[str, Slip] = {}
    rough: dict[str, Slip] = {}
    for slip, value in _outcomes(quantities, name, own):
        if value is not None and is_evidence(typed, found := match(typed, value, accuracy.places_for(value))):
            (close if found > Match.COARSE else rough).setdefault(slip.mistake, slip)
    return close or rough
