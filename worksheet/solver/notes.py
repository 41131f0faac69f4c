"""The examiner's notes under a part: what to accept and what to watch for. They come from the checker's own logic."""

from dataclasses import replace
from fractions import Fraction

from worksheet.errors import Unsuitable
from worksheet.marking.mistakes import MISTAKES, cause_of
from worksheet.marking.reworking import at_true_values
from worksheet.marking.routes import accepted, places_asked
from worksheet.maths.expression import read
from worksheet.maths.rounding import exact_places, fits_figures, in_full, round_places, to_places
from worksheet.maths.typeset import numeral
from worksheet.model.course import Course
from worksheet.model.document import Paragraph
from worksheet.model.question import Answer, Part, Question
from worksheet.model.text import Text, bold
from worksheet.solver.calculation import is_short
from worksheet.solver.words import joined

_LIKELIHOOD = {name: rank for rank, name in enumerate(MISTAKES)}


def _passes_for(value: Fraction, right: Fraction) -> bool:
    """Whether a short wrong value reads as the right one rounded, as 2 does for 1.8."""
    places = exact_places(value) if fits_figures(value, 2) else None
    return places is not None and round_places(right, places) == value


def _wrong_values(question: Question, answer: Answer, fair: list[str], strict: bool) -> dict[str, Text]:
    """Each known mistake that shows in this answer, with the value it gives."""
    quantity = question.quantities[answer.quantities[0]]
    found, taken = {}, dict.fromkeys(map(read, fair), "the right answer")
    for name, formula in quantity.slips:
        if (value := at_true_values(question.quantities, formula)) is None:
            continue
        places = places_asked(answer, value)
        rounded = round_places(value, places)
        same = taken.get(rounded) or "the right answer" * _passes_for(value, read(quantity.value))
        if not same:
            taken[rounded] = f"the same answer as another ({name})"
            found[name] = numeral(in_full(value) if is_short(value) else to_places(value, places))
        elif strict and not MISTAKES[name].sound_method:
            raise Unsuitable(f"a wrong method ({name}) gives {same}")
    return found


def _annotated(question: Question, part: Part, course: Course, strict: bool) -> Part:
    accept, notes = [], []
    warnings: dict[str, Text] = {}
    for answer in part.answers:
        first, *rest = answer.quantities
        fair = accepted(question, answer, first)
        # Zero is as good a residual as any other in a table, though reversing it changes nothing.
        for name, value in _wrong_values(question, answer, fair, strict and not rest).items():
            warnings.setdefault(name, f"{value} for {'the first value' if rest else answer.label}")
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
        notes.append(f"{bold('Watch for')} {warnings[name]}: that {cause_of(name, course)}.")
    return replace(part, working=(*part.working, Paragraph(" ".join(notes), "note"))) if notes else part


def with_notes(question: Question, course: Course, *, strict: bool) -> Question:
    """If `strict`, data is unsuitable where a known mistake gives the right answer, or the same one as another."""
    return replace(question, parts=tuple(_annotated(question, part, course, strict) for part in question.parts))
