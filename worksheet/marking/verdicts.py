"""From what a student typed for one question to a judgement on each answer."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from worksheet.errors import InputError
from worksheet.marking.accuracy import Accuracy, Match
from worksheet.marking.compound import judge_all, judge_line
from worksheet.marking.following import Own
from worksheet.marking.judging import Attempt, Judgement, compare
from worksheet.marking.steps import Target
from worksheet.marking.targets import LINE, has_line, targets
from worksheet.model.course import Course
from worksheet.model.question import Question
from worksheet.model.text import clean
from worksheet.reading.typed.equation import read_line
from worksheet.reading.typed.numbers import Typed, read_number, read_numbers


def _read(question: Question, target: Target, text: str) -> tuple[Typed, ...]:
    count = len(target.quantities)
    if count > 1:
        items = read_numbers(text)
        if len(items) != count:
            raise InputError(f"There are {count} values to give, but this has {len(items)}. Type them all, in order.")
        return items
    typed = read_number(text)
    if typed.unit == "%" and question.quantities[target.quantities[0]].role == "r2":
        typed = Typed(typed.value / 100, None if typed.places is None else typed.places + 2, typed.figures)
    return (typed,)


def _allowing_whole(question: Question, target: Target, typed: Typed) -> Target:
    """An estimate of a number of people may be given as a whole number of them."""
    is_whole = question.quantities[target.quantities[0]].counted and typed.places == 0
    if is_whole and target.accuracy.places_for(typed.value) > 0:
        return replace(target, accuracy=replace(target.accuracy, places=0))
    return target


def _own(question: Question, target: Target, items: Sequence[Typed], zeros_lost: bool = False) -> dict[str, Own]:
    # A table is rounded to a number of places, but an entry to the usual figures is as good.
    either = dict.fromkeys([target.accuracy, *[Accuracy(target.accuracy.figures)] * (len(items) > 1)])
    found = {}
    for name, typed in zip(target.quantities, items, strict=True):
        best = Match.NONE
        for accuracy in either:
            best = best if best is Match.FULL else max(best, compare(question, name, typed, accuracy))
        if zeros_lost and best is Match.COARSE:
            padded = Typed(typed.value, target.accuracy.places_for(typed.value), target.accuracy.figures)
            if compare(question, name, padded, target.accuracy) is Match.FULL:
                found[name] = Own(padded, Match.FULL, padded=True)
        found.setdefault(name, Own(typed, best))
    return found


def judge_answers(
    question: Question, course: Course, answers: Mapping[str, str], zeros_lost: Container[str] = ()
) -> dict[str, Judgement]:
    """Raises `InputError` for a name that the question does not have. Text that cannot be read is only a verdict.

    An answer in `zeros_lost` may have had final zeros that a spreadsheet dropped, and gets the benefit of the doubt.
    """
    with_line = LINE in answers and has_line(question)
    through_origin = question.solution is not None and question.solution.model == "origin"
    coefficients = ("b",) if through_origin else ("b", "a")
    names = [name for name in answers if not (with_line and name == LINE)]
    question, aims = targets(question, course, [*names, *coefficients * with_line])

    found: dict[str, Judgement] = {}
    given: dict[str, dict[str, Own]] = {}
    line: dict[str, Typed] = {}
    for name, text in answers.items():
        try:
            if name in names:
                items = _read(question, aims[name], text)
                aims[name] = _allowing_whole(question, aims[name], items[0])
                given[name] = _own(question, aims[name], items, name in zeros_lost)
            else:
                line = dict(zip("ab", read_line(text, *question.letters), strict=True))
        except InputError as error:
            found[name] = Judgement("unreadable", clean(str(error)))
    in_line = {each: _own(question, aims[each], [line[each]]) for each in coefficients if line}
    from_line = {name: mine for own in in_line.values() for name, mine in own.items()}
    attempt = Attempt(
        question, course, from_line | {name: mine for own in given.values() for name, mine in own.items()}
    )

    found |= {name: judge_all(attempt, own, aims[name].accuracy) for name, own in given.items()}
    if line:
        as_written = replace(attempt, own=attempt.own | from_line)
        parts = {each: judge_all(as_written, own, aims[each].accuracy) for each, own in in_line.items()}
        if through_origin and line["a"].value:
            parts["a"] = Judgement("wrong", "A line through the origin has none.")
        found[LINE] = judge_line(parts, course)
    return {name: found[name] for name in answers}
