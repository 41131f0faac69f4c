"""Checking a student's answers, to a question of a set or on their own data."""

from collections.abc import Iterable, Mapping

from worksheet.api.solving import Number, Source, solve
from worksheet.errors import InputError
from worksheet.marking.feedback import method
from worksheet.marking.judging import Verdict
from worksheet.marking.steps import Field, fields, step_working
from worksheet.marking.verdicts import judge_answers
from worksheet.model.course import DEFAULT_COURSE, Course
from worksheet.model.paper import Record
from worksheet.model.question import Question
from worksheet.model.text import Text

__all__ = ["Field", "Verdict", "check", "check_question", "fields", "question_in", "step_hint", "step_working"]


def check_question(question: Question, course: Course, answers: Mapping[str, str]) -> dict[str, Verdict]:
    """A verdict on each answer, by name. Give them all together, since later ones can follow through from earlier."""
    judged = judge_answers(question, course, answers)
    return {name: Verdict(each.verdict, each.mistake, each.feedback) for name, each in judged.items()}


def check(
    data: Source | None = None,
    *,
    answers: Mapping[str, Number | Iterable[Number]],
    given: Mapping[str, Number] | None = None,
    x: str | None = None,
    y: str | None = None,
    predict: Number | Iterable[Number] = (),
    model: str = "line",
    course: str = DEFAULT_COURSE,
) -> dict[str, Verdict]:
    """Takes data as `solve` does. Answers are best given as text, since a float has lost its final zeros."""
    solved = solve(data, given=given, x=x, y=y, predict=predict, model=model, course=course)
    typed = {name.strip().lower(): _as_text(value) for name, value in answers.items()}
    return check_question(solved.question, solved.course, typed)


def _as_text(value: Number | Iterable[Number]) -> str:
    return "; ".join(map(str, value)) if isinstance(value, Iterable) and not isinstance(value, str) else str(value)


def step_hint(question: Question, field: Field) -> Text:
    """How to find one field, without any value that has to be worked out."""
    names = next((answer.quantities for answer in question.answers if answer.name == field.name), (field.name,))
    own, general = method(question.quantities, names[0]), question.parts[field.part].hint
    return " ".join(dict.fromkeys(filter(None, (general * (field.final or not own), own))))


def question_in(record: Record, version: str | None, number: int | None) -> Question:
    """One question of one paper. Either may be left out where there is only one."""
    from worksheet.sets.record import paper_labelled

    if version is None and len(record.papers) > 1:
        example = record.papers[0].label
        raise InputError(f'The set has {len(record.papers)} papers. Say which is yours, as in --version "{example}".')
    questions = (record.papers[0] if version is None else paper_labelled(record, version)).questions
    if (number is None and len(questions) > 1) or not (number is None or 1 <= number <= len(questions)):
        raise InputError(f"Choose a question from 1 to {len(questions)}, as in --question 1.")
    return questions[(number or 1) - 1]
