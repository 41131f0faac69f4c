"""The examiner's notes under a part: what to accept and what to watch for. They come from the checker's own logic."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from worksheet.errors import Unsuitable
from worksheet.marking.accuracy import match
from worksheet.marking.mistakes import MISTAKES, cause_of
from worksheet.marking.reworking import at_true_values
from worksheet.marking.routes import as_asked, fair_values, places_asked
from worksheet.maths.expression import read
from worksheet.maths.rounding import exact_figures, exact_places, in_full, round_places, to_places
from worksheet.maths.typeset import numeral
from worksheet.model.course import Course
from worksheet.model.document import Paragraph
from worksheet.model.question import Answer, Part, Question
from worksheet.model.text import Text, bold
from worksheet.reading.typed.numbers import Typed
from worksheet.solver.calculation import is_short
from worksheet.solver.words import joined

_LIKELIHOOD = {name: rank for rank, name in enumerate(MISTAKES)}
_BELIEVABLE = 10
"""Swapped coefficients can give an estimate more times too large than this, which nobody would write down."""


def _passes_for(wrong: Fraction, fair: Sequence[Fraction], answer: Answer) -> bool:
    """Whether the checker would take a wrong value for a right one, if only a rough one, as it takes 2 for 1.8."""
    if answer.places is None and not any(abs(value) <= 2 * abs(wrong) <= 4 * abs(value) for value in fair):
        return False  # not even one figure agrees
    wrong = round_places(wrong, places_asked(answer, wrong))
    typed = Typed(wrong, exact_places(wrong), exact_figures(wrong) or 1)
    return any(match(typed, value, places_asked(answer, value)) for value in fair)


def _wrong_values(question: Question, answer: Answer, fair: Sequence[Fraction], strict: bool) -> dict[str, Fraction]:
    """Each known mistake that shows in this answer, with the value it gives."""
    found = {}
    for name, formula in question.quantities[answer.quantities[0]].slips:
        if (value := at_true_values(question.quantities, formula)) is None:
            continue
        if not _passes_for(value, fair, answer):
            found[name] = value
        elif strict and not MISTAKES[name].sound_method:
            raise Unsuitable(f"a wrong method ({name}) gives the right answer")
    return found


def _stated(answer: Answer, value: Fraction) -> Text:
    written = in_full(value) if is_short(value) else to_places(value, places_asked(answer, value))
    return f"{numeral(written)} for {'the first value' if len(answer.quantities) > 1 else answer.label}"


def _annotated(question: Question, part: Part, course: Course, strict: bool) -> Part:
    accept, notes = [], []
    warnings: dict[str, tuple[Answer, Fraction]] = {}
    for answer in part.answers:
        first, *rest = answer.quantities
        values = fair_values(question, first)
        fair = as_asked(answer, values)
        # Zero is as good a residual as any other in a table, though reversing it changes nothing.
        for name, value in _wrong_values(question, answer, values, strict and not rest).items():
            if MISTAKES[name].carries or abs(value) <= _BELIEVABLE * abs(values[0]):
                warnings.setdefault(name, (answer, value))
        if rest:
            notes += [f"Allow values found from the equation to {course.figures} s.f."] * (len(fair) > 1)
        elif not answer.given and set(map(read, fair)) != {read(answer.shown)}:
            label = f" for {answer.label}" if len(part.answers) > 1 else ""
            accept.append(joined([numeral(each) for each in fair], "or") + label)
    if accept:
        notes.insert(0, f"{course.accept} {'; '.join(accept)}.")
    shown = [question.quantities[answer.quantities[0]] for answer in part.answers if answer.given]
    if not all(is_short(read(quantity.value)) for quantity in shown):
        notes.append(f"At least {course.figures + 1} significant figures must be seen before the given value.")
    if warnings and not shown:
        name = min(warnings, key=_LIKELIHOOD.__getitem__)
        notes.append(f"{bold('Watch for')} {_stated(*warnings[name])}: that {cause_of(name, course)}.")
    return replace(part, working=(*part.working, Paragraph(" ".join(notes), "note"))) if notes else part


def with_notes(question: Question, course: Course, *, strict: bool) -> Question:
    """If `strict`, data is unsuitable where a known mistake gives the right answer."""
    return replace(question, parts=tuple(_annotated(question, part, course, strict) for part in question.parts))
