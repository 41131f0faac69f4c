"""Whether a typed number is a given value, and to what accuracy."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from worksheet.maths.rounding import places_for, round_places
from worksheet.model.question import Answer
from worksheet.reading.typed.numbers import Typed


class Match(IntEnum):
    NONE = 0
    COARSE = 1
    """Properly rounded, to less than the accuracy asked."""
    ROUNDS_TO = 2
    """Right at the accuracy asked, with further figures that are not."""
    FULL = 3


@dataclass(frozen=True, slots=True)
class Accuracy:
    figures: int
    places: int | None = None

    @staticmethod
    def of(answer: Answer) -> "Accuracy":
        return Accuracy(answer.figures, answer.places)

    def places_for(self, value: Fraction) -> int:
        return places_for(value, self.figures) if self.places is None else self.places

    def __str__(self) -> str:
        if self.places is None:
            return f"{self.figures} significant figures"
        return f"{self.places} decimal place{'s' * (self.places != 1)}"


def match(typed: Typed, value: Fraction, asked: int) -> Match:
    """`asked` is the decimal place that the answer should reach."""
    if typed.value == value:
        return Match.FULL
    if typed.places is not None and typed.figures is not None:
        # The zeros of 1200 may or may not be figures, so it can be rounded to units, tens or hundreds.
        coarsest = places_for(typed.value, typed.figures) if typed.value and not typed.places else typed.places
        for places in range(typed.places, coarsest - 1, -1):
            if round_places(value, places) == typed.value:
                return Match.FULL if places >= asked else Match.COARSE
        if typed.places <= asked:
            return Match.NONE
    return Match.ROUNDS_TO if round_places(typed.value, asked) == round_places(value, asked) else Match.NONE


def is_evidence(typed: Typed, found: Match) -> bool:
    """Whether a match shows how a number was reached. One figure agrees with too many things to show anything."""
    return found > Match.COARSE or (found is Match.COARSE and (typed.figures or 0) > 1)


def half_unit(typed: Typed) -> Fraction:
    """How far the value that was rounded to give this one can lie from it."""
    return Fraction(0) if typed.places is None else Fraction(10) ** -typed.places / 2
