"""One judgement on an answer that holds several numbers: a list, or an equation."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from worksheet.marking.accuracy import Accuracy
from worksheet.marking.feedback import method
from worksheet.marking.following import Own
from worksheet.marking.judging import Attempt, Judgement, Outcome
from worksheet.model.course import Course
from worksheet.model.text import joined

_WORST_FIRST: tuple[Outcome, ...] = ("wrong", "imprecise", "follow-through", "correct")
_MOST_POSITIONS = 8


def _worst(judgements: Iterable[Judgement]) -> Judgement:
    return min(judgements, key=lambda each: (_WORST_FIRST.index(each.verdict), not each.rough, each.only_rounding))


def _which(positions: Sequence[int], count: int) -> str:
    if len(positions) == count:
        return "every value"
    if len(positions) > _MOST_POSITIONS:
        return f"{len(positions)} of the {count} values, starting at number {positions[0] + 1}"
    return f"value{'s' * (len(positions) > 1)} {joined([str(k + 1) for k in positions])}"


def judge_all(attempt: Attempt, own: Mapping[str, Own], accuracy: Accuracy) -> Judgement:
    """A list is as good as its worst entry."""
    items = [attempt.judge(name, mine, accuracy) for name, mine in own.items()]
    worst = _worst(items)
    if len(items) == 1 or worst.verdict == "correct":
        return worst
    alike = [k for k, item in enumerate(items) if item.verdict == worst.verdict]
    where = f"This applies to {_which(alike, len(items))}."
    if worst.verdict == "wrong":
        shared = frozenset.intersection(*(items[k].fitting for k in alike))
        name, mine = list(own.items())[alike[0]]
        # One wrong sign is a slip of the pen. A wrong method shows in most of the entries that it can change.
        if len(shared) == 1 and 2 * len(alike) > sum(bool(each.typed.value) for each in own.values()):
            worst = attempt.judge(name, mine, accuracy, min(shared))
        else:
            advice = method(attempt.question.quantities, name)
            worst, where = Judgement("wrong", f"Look again at {_which(alike, len(items))}."), advice
    sound = tuple(item.verdict != "wrong" for item in items)
    return replace(worst, feedback=f"{worst.feedback} {where}".rstrip(), items=sound)


def judge_line(coefficients: Mapping[str, Judgement], course: Course) -> Judgement:
    whole = replace(_worst(coefficients.values()), coefficients=tuple(coefficients.items()))
    if whole.verdict == "correct":
        return whole
    labels = {"b": course.gradient_word.capitalize(), "a": "Intercept"}
    named = {each.mistake for each in coefficients.values() if each.mistake}
    words = " ".join(f"{labels[name]}: {each.feedback}" for name, each in coefficients.items())
    return replace(whole, feedback=words, mistake=named.pop() if len(named) == 1 else None)
