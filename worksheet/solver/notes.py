"""The examiner's notes under a part: what to accept and what to watch for. They come from the checker's own logic."""

from dataclasses import replace

from worksheet.errors import Unsuitable
from worksheet.marking.mistakes import MISTAKES
from worksheet.marking.routes import accepted, places_asked
from worksheet.maths.evaluation import Undefined, evaluate
from worksheet.maths.expression import read
from worksheet.maths.rounding import fits_figures, in_full, round_places, to_places
from worksheet.maths.typeset import numeral
from worksheet.model.course import Course
from worksheet.model.document import Paragraph
from worksheet.model.question import Answer, Part, Question
from worksheet.model.text import Text, bold
from worksheet.solver.words import joined

_LIKELIHOOD = {name: rank for rank, name in enumerate(MISTAKES)}


def _slips(question: Question, answer: Answer, fair: list[str], strict: bool) -> list[tuple[int, str, Text]]:
    """Each known mistake that shows in this answer, with the value it gives."""
    found, values = [], set(map(read, fair))
    for name, formula in question.quantities[answer.quantities[0]].slips:
        try:
            value = evaluate(formula, lambda each: read(question.quantities[each].value))
        except Undefined:
            continue
        places = places_asked(answer, value)
        if round_places(value, places) not in values:
            shown = numeral(in_full(value) if fits_figures(value, 4) else to_places(value, places))
            found.append((_LIKELIHOOD[name], name, f"{shown} for {answer.label}"))
        elif strict and not MISTAKES[name].sound_method:
            raise Unsuitable(f"a wrong method ({name}) gives the right answer")
    return found


def _annotated(question: Question, part: Part, course: Course, strict: bool) -> Part:
    accept, slips = [], []
    for answer in part.answers:
        if len(answer.quantities) > 1:
            continue
        fair = accepted(question, answer, answer.quantities[0])
        slips += _slips(question, answer, fair, strict)
        if not answer.given and set(map(read, fair)) != {read(answer.shown)}:
            label = f" for {answer.label}" if len(part.answers) > 1 else ""
            accept.append(joined([numeral(each) for each in fair], "or") + label)
    notes = [f"{course.accept} {'; '.join(accept)}."] if accept else []
    if any(
        answer.given and not fits_figures(read(question.quantities[answer.quantities[0]].value), 6)
        for answer in part.answers
    ):
        notes.append(f"At least {course.figures + 1} significant figures must be seen before the given value.")
    if slips and not any(answer.given for answer in part.answers):
        _, name, value = min(slips)
        notes.append(
            f"{bold('Watch for')} {value}: that {MISTAKES[name].cause.replace('gradient', course.gradient_word)}."
        )
    return replace(part, working=(*part.working, Paragraph(" ".join(notes), "note"))) if notes else part


def with_notes(question: Question, course: Course, *, strict: bool) -> Question:
    """If `strict`, data on which a known mistake gives the right answer is unsuitable."""
    return replace(question, parts=tuple(_annotated(question, part, course, strict) for part in question.parts))
