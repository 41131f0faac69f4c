"""The lesson's stages in order, and their form on paper."""

from dataclasses import replace
from functools import cache

from worksheet.lesson import examples, gaps, teaching
from worksheet.lesson.stage import Stage, Voice
from worksheet.model.course import Course
from worksheet.model.document import Paragraph, Section
from worksheet.model.text import bold

_ORDER = (
    teaching.know_first,
    teaching.aims,
    gaps.idea,
    gaps.wrong_belief,
    teaching.method,
    teaching.judging,
    examples.worked_example,
    examples.one_to_try,
    teaching.exam_advice,
    examples.self_check,
    teaching.summary,
)


@cache
def stages(course: Course) -> tuple[Stage, ...]:
    voice = Voice(course)
    return tuple(write(voice) for write in _ORDER)


def _with_hint(stage: Stage) -> Section:
    *groups, last = stage.section.groups
    if stage.hint:
        last += (Paragraph(f"{bold('Hint')} {stage.hint}", "hint"),)
    if stage.answer:
        last += (Paragraph("The working is at the end of the lesson.", "note"),)
    return replace(stage.section, groups=(*groups, last))


def printed(course: Course) -> tuple[Section, ...]:
    """Paper cannot hide an answer, so answers come last, each kept whole to push it off its question's page."""
    every = stages(course)
    answers = (
        Section(f"Working for “{each.section.heading}”", "", each.answer, whole=True) for each in every if each.answer
    )
    return (*map(_with_hint, every), *answers)
