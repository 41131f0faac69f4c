"""From what a student typed for one question to a judgement on each answer."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from worksheet.errors import InputError
from worksheet.marking.accuracy import Accuracy, Match
from worksheet.marking.feedback import listed
from worksheet.marking.following import Own
from worksheet.marking.judging import Attempt, Judgement, Outcome, compare
from worksheet.marking.steps import Target
from worksheet.marking.targets import LINE, has_line, targets
from worksheet.model.course import Course
from worksheet.model.question import Question
from worksheet.model.text import clean
from worksheet.reading.equation import read_line
from worksheet.reading.numbers import Typed, read_number, read_numbers

_WORST_FIRST: tuple[Outcome, ...] = ("wrong", "imprecise", "follow-through", "correct")
_MOST_POSITIONS = 8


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
                typed, best = padded, Match.FULL
        found[name] = Own(typed, best)
    return found


def _worst(judgements: Sequence[Judgement]) -> Judgement:
    return min(judgements, key=lambda each: (_WORST_FIRST.index(each.verdict), not each.rough))


def _of_list(items: Sequence[Judgement], own: Sequence[Own]) -> Judgement:
    worst = _worst(items)
    alike = [k for k, item in enumerate(items) if item.verdict == worst.verdict]
    whole = replace(worst, items=tuple(item.verdict in ("correct", "follow-through") for item in items))
    if worst.verdict == "correct":
        return whole
    named = {items[k].mistake for k in alike}
    # One wrong sign is a slip of the pen. A wrong method shows in most of the entries that it can change.
    if len(named) > 1 or 2 * len(alike) <= sum(bool(mine.typed.value) for mine in own):
        whole = replace(whole, mistake=None, last_step=False)
    if len(alike) == len(items):
        where = "This applies to every value."
    elif len(alike) > _MOST_POSITIONS:
        where = f"This applies to {len(alike)} of the {len(items)} values, starting at number {alike[0] + 1}."
    else:
        where = f"This applies to value{'s' * (len(alike) > 1)} {listed([str(k + 1) for k in alike])}."
    if len(named) > 1:
        where = where.replace("This applies to", "Look again at")
    return replace(whole, feedback=f"{worst.feedback} {where}")


def _of_line(coefficients: Mapping[str, Judgement], course: Course) -> Judgement:
    whole = replace(_worst(list(coefficients.values())), coefficients=tuple(coefficients.items()))
    if whole.verdict == "correct":
        return whole
    labels = {"b": course.gradient_word.capitalize(), "a": "Intercept"}
    named = {each.mistake for each in coefficients.values() if each.mistake}
    words = " ".join(f"{labels[name]}: {each.feedback}" for name, each in coefficients.items())
    return replace(whole, feedback=words, mistake=named.pop() if len(named) == 1 else None)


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
                given[name] = _own(question, aims[name], _read(question, aims[name], text), name in zeros_lost)
            else:
                line = dict(zip("ab", read_line(text, *question.letters), strict=True))
        except InputError as error:
            found[name] = Judgement("unreadable", clean(str(error)))
    in_line = {each: _own(question, aims[each], [line[each]]) for each in coefficients if line}
    from_line = {name: mine for own in in_line.values() for name, mine in own.items()}
    attempt = Attempt(
        question, course, from_line | {name: mine for own in given.values() for name, mine in own.items()}
    )

    def judged(on: Attempt, name: str, own: dict[str, Own]) -> Judgement:
        items = [on.judge(each, mine, aims[name].accuracy) for each, mine in own.items()]
        return _of_list(items, list(own.values())) if len(items) > 1 else items[0]

    found |= {name: judged(attempt, name, own) for name, own in given.items()}
    if line:
        as_written = replace(attempt, own=attempt.own | from_line)
        parts = {each: judged(as_written, each, own) for each, own in in_line.items()}
        if through_origin and line["a"].value:
            parts["a"] = Judgement("wrong", "A line through the origin has none.")
        found[LINE] = _of_line(parts, course)
    return {name: found[name] for name in answers}
