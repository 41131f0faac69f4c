"""Judging one typed number: on the true values, then on the student's own, then against the known mistakes."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from worksheet.marking import feedback
from worksheet.marking.accuracy import Accuracy, Match, match
from worksheet.marking.diagnosis import diagnose
from worksheet.marking.following import Own, Trail, follow, forfeits, impossibility
from worksheet.marking.routes import fair_values, is_long
from worksheet.maths.expression import read
from worksheet.model.course import Course
from worksheet.model.question import Question
from worksheet.model.text import Text
from worksheet.reading.numbers import Typed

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
    items: tuple[bool, ...] = ()
    """Of a list, which items are right or follow through."""
    coefficients: tuple[tuple[str, "Judgement"], ...] = ()
    """Of an equation, the judgement on each of its numbers."""


def compare(question: Question, name: str, typed: Typed, accuracy: Accuracy) -> Match:
    """The best match with any fair value."""
    quantity = question.quantities[name]

    def against(value: Fraction) -> Match:
        found = match(typed, value, accuracy.places_for(value))
        return Match.NONE if found is Match.COARSE and not typed.value and accuracy.places is None else found

    if (best := against(read(quantity.value))) is Match.FULL:
        return best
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

    def judge(self, name: str, mine: Own, accuracy: Accuracy) -> Judgement:
        quantities, typed = self.question.quantities, mine.typed
        if mine.match is Match.FULL:
            return Judgement("correct", "Correct.")
        if mine.match is Match.ROUNDS_TO:
            return Judgement("correct", f"Correct to {accuracy}, though the figures after that are not.")

        trail = follow(quantities, name, typed, accuracy, self.own)
        if mine.match is Match.COARSE and not (trail and not trail.only_rounding and trail.match > Match.COARSE):
            advice = f"Give it to {accuracy}, and keep any final zeros."
            return Judgement("imprecise", f"Your {feedback.echo(typed)} is right as far as it goes. {advice}")
        if trail and not trail.only_rounding:
            return self._followed(name, typed, accuracy, trail)

        fitting = diagnose(quantities, name, typed, accuracy, self.own)
        if len(fitting) == 1:
            (slip,) = fitting.values()
            words = feedback.for_mistake(quantities, name, typed, slip, self.own, self.course)
            return Judgement("wrong", words, slip.mistake, last_step=slip.at == name)
        if trail:
            return self._followed(name, typed, accuracy, trail)
        reason = impossibility(quantities[name], typed.value)
        finding = f"cannot be right: {reason}" if reason else "is not right"
        several = " More than one common mistake gives it." * bool(fitting)
        advice = feedback.method(quantities, name)
        return Judgement("wrong", f"Your {feedback.echo(typed)} {finding}.{several} {advice}".rstrip())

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
