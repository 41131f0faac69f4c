"""From judgements to marks, by the codes of the mark scheme."""

from collections.abc import Mapping
from dataclasses import dataclass

from worksheet.marking.judging import Judgement
from worksheet.marking.mistakes import MISTAKES
from worksheet.model.document import Paragraph
from worksheet.model.question import Answer, Part, count_marks


@dataclass(frozen=True, slots=True)
class Award:
    earned: int
    for_teacher: int
    """Marks for words, drawing or shown working, and for answers that could not be read."""


def by_hand(part: Part) -> int:
    """The marks that no typed number can earn. A "show that" value is printed, so only its working counts."""
    return part.marks - sum(count_marks(answer.marks) for answer in part.answers if not answer.given)


def _leading(part: Part) -> dict[str, int]:
    """For each answer, how many of its marks are for earlier lines of working."""
    lines = [
        block.quantity
        for block in part.working
        if isinstance(block, Paragraph) and block.style == "working"
        for _ in block.marks.split()
    ]
    found = {}
    for answer in part.answers:
        count = count_marks(answer.marks)
        own, lines = lines[:count], lines[count:]
        found[answer.name] = next((k for k, name in enumerate(own) if name in answer.quantities), 0)
    return found


def _is_accuracy(code: str) -> bool:
    return not code.lstrip("d").startswith("M")


def _earned(answer: Answer, judged: Judgement, leading: int) -> list[bool]:
    """Which of the answer's marks it earns."""
    codes = answer.marks.split()
    method = [not _is_accuracy(code) for code in codes]
    all_but_last = [k < len(codes) - 1 or method[k] for k in range(len(codes))]
    if judged.verdict == "correct":
        return [True] * len(codes)
    if judged.verdict == "imprecise" or judged.only_rounding:
        return all_but_last
    if judged.verdict == "follow-through":
        return [
            is_method or (code.endswith("ft") and not judged.rough)
            for code, is_method in zip(codes, method, strict=True)
        ]
    if judged.mistake and MISTAKES[judged.mistake].sound_method:
        return all_but_last
    if 2 * sum(judged.items) > len(judged.items):
        return all_but_last if judged.items.count(False) == 1 else method
    return [judged.last_step and k < leading for k in range(len(codes))]


def award(part: Part, judgements: Mapping[str, Judgement]) -> Award:
    """An answer that is missing from `judgements` was left blank."""
    leading, earned, left = _leading(part), 0, by_hand(part)
    # A gradient carries only method marks: its accuracy is judged with the intercept's, in the mark for the equation.
    waiting: list[Judgement | None] = []
    for answer in (each for each in part.answers if not each.given):
        judged, codes = judgements.get(answer.name), answer.marks.split()
        marks = _earned(answer, judged, leading[answer.name]) if judged else []
        if judged and judged.verdict == "unreadable":
            left += len(codes)
        if not (codes and _is_accuracy(codes[-1])):
            waiting.append(judged)
        else:
            allowed = ("correct", "follow-through") if codes[-1].endswith("ft") else ("correct",)
            spoilt = {each.verdict if each else "blank" for each in waiting}.difference(allowed)
            if spoilt and marks and marks[-1]:
                marks[-1] = False
                left += spoilt == {"unreadable"}
            waiting = []
        earned += sum(marks)
    unmet = any(not each or each.verdict not in ("correct", "unreadable") for each in waiting)
    return Award(min(earned, part.marks - left - 1) if unmet and earned else earned, left)
