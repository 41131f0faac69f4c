"""Judging one typed number: on the true values, then on the student's own, then against the known mistakes."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from worksheet.marking import feedback
from worksheet.marking.accuracy import Accuracy, Match, is_evidence, match
from worksheet.marking.diagnosis import diagnose
from worksheet.marking.following import Own, Trail, follow, forfeits, impossibility
from worksheet.marking.routes import fair_values, greatest_drift, is_long
from worksheet.maths.expression import names_in, read
from worksheet.maths.rounding import places_for
from worksheet.model.course import Course
from worksheet.model.question import Question
from worksheet.model.text import Text
from worksheet.reading.typed.numbers import Typed

Outcome = Literal["correct", "follow-through", "imprecise", "wrong", "unreadable"]


@dataclass(frozen=True, slots=True)
class Verdict:
    verdict: Outcome
    mistake: str | None
    """The name of a known mistake, if exactly one fits."""
    feedback: Text


@dataclass(frozen=True, slots=True)
class Judgement:
    """A verdict, with what else decides its marks."""

    verdict: Outcome
    feedback: Text
    mistake: str | None = None
    rough: bool = False
    """It follows through, but to less than the accuracy asked."""
    only_rounding: bool = False
    """It follows from earlier answers that were right, and is out only because they were used rounded."""
    last_step: bool = False
    """The mistake was made at this very step, so the value shows that the steps before it were right."""
    padded: bool = False
    fitting: frozenset[str] = frozenset()
    """Every known mistake that would give the value."""
    items: tuple[bool, ...] = ()
    """Of a list, which items are not wrong."""
    coefficients: tuple[tuple[str, "Judgement"], ...] = ()
    """Of an equation, the judgement on each of its numbers."""


def _rounding(typed: Typed, accuracy: Accuracy) -> Fraction:
    """A unit in the coarsest place that the typed number could be compared at."""
    places = [accuracy.places_for(typed.value), typed.places, typed.figures and places_for(typed.value, typed.figures)]
    return Fraction(10) ** -min(each for each in places if each is not None)


def compare(question: Question, name: str, typed: Typed, accuracy: Accuracy) -> Match:
    """The best match with any fair value."""
    quantity = question.quantities[name]

    def against(value: Fraction) -> Match:
        found = match(typed, value, accuracy.places_for(value))
        return Match.NONE if found is Match.COARSE and not typed.value and accuracy.places is None else found

    if (best := against(read(quantity.value))) is Match.FULL:
        return best
    gap = abs(typed.value - read(quantity.value))
    if best is Match.NONE and gap > greatest_drift(question, quantity) + 2 * _rounding(typed, accuracy):
        return best  # no route can reach it, so none is worked
    others = fair_values(question, name)[1:]
    # Where nothing needs rounding, stray figures are an error of arithmetic.
    if best is Match.ROUNDS_TO and not (others or is_long(quantity)):
        return Match.NONE
    return max([best, *map(against, others)])


@dataclass
class Attempt:
    """All the values that a student gave for one question."""

    question: Question
    course: Course
    own: dict[str, Own] = field(default_factory=dict)

    def judge(self, name: str, mine: Own, accuracy: Accuracy, suspect: str | None = None) -> Judgement:
        """A `suspect` is the only mistake to consider, as the rest of a list points to it."""
        quantities, typed = self.question.quantities, mine.typed
        if mine.match is Match.FULL:
            return Judgement("correct", "Correct.", padded=mine.padded)
        if mine.match is Match.ROUNDS_TO:
            return Judgement("correct", f"Correct to {accuracy}, though the figures after that are not.")

        trail = follow(quantities, name, typed, accuracy, self.own)
        if trail and not trail.only_rounding and (mine.match is Match.NONE or trail.match > Match.COARSE):
            return self._followed(name, typed, accuracy, trail)

        # A single figure, such as 1 for 0.8, is weaker evidence of right working than a mistake that gives it exactly.
        doubted = not is_evidence(typed, mine.match)
        fitting = diagnose(quantities, name, typed, accuracy, self.own) if doubted else {}
        fitting = {suspect: fitting[suspect]} if suspect and suspect in fitting else fitting
        if len(fitting) == 1:
            (slip,) = fitting.values()
            words = feedback.for_mistake(quantities, name, typed, slip, self.own, self.course)
            # A value taken straight from the data, as through two points, says nothing of the earlier steps.
            last_step = slip.at == name and bool(names_in(slip.formula))
            return Judgement("wrong", words, slip.mistake, last_step=last_step, fitting=frozenset(fitting))
        if mine.match is Match.COARSE:
            advice = f"Give it to {accuracy}, and keep any final zeros."
            return Judgement("imprecise", f"Your {feedback.echo(typed)} is right as far as it goes. {advice}")
        if trail:
            return self._followed(name, typed, accuracy, trail)
        reason = impossibility(quantities[name], typed.value)
        finding = f"cannot be right: {reason}" if reason else "is not right"
        several = " More than one common mistake gives it." * bool(fitting)
        words = f"Your {feedback.echo(typed)} {finding}.{several} {feedback.method(quantities, name)}"
        return Judgement("wrong", words.rstrip(), fitting=frozenset(fitting))

    def _followed(self, name: str, typed: Typed, accuracy: Accuracy, trail: Trail) -> Judgement:
        quantities = self.question.quantities
        follows = f"Your {feedback.echo(typed)} follows from {feedback.own_values(quantities, trail.used, self.own)}"
        if reason := impossibility(quantities[name], typed.value):
            return Judgement("wrong", f"{follows}, but {reason}. Go back and find the error.")
        if trail.only_rounding:
            advice = "Keep unrounded values for later steps."
            return Judgement(
                "follow-through", f"{follows}, but the rounding has changed it. {advice}", only_rounding=True
            )
        values = {each: self.own[each].typed.value for each in trail.used}
        if any(forfeits(quantities[each], value) for each, value in values.items()):
            return Judgement("wrong", f"{follows}, but that makes this step trivial or impossible. Correct it first.")
        rough = trail.match is Match.COARSE
        advice = f" Give it to {accuracy}." * rough
        return Judgement("follow-through", f"{follows}, so your method here is right.{advice}", rough=rough)
