"""The lesson, and the checklist that goes with it."""

from dataclasses import dataclass

from worksheet.api.practising import practice_topics
from worksheet.lesson.objectives import Objective, objectives
from worksheet.lesson.outline import stages
from worksheet.lesson.stage import Stage, Voice
from worksheet.model.course import Course


@dataclass(frozen=True)
class Checklist:
    core: tuple[Objective, ...]
    """The lesson's objectives."""
    further: tuple[Objective, ...]
    """The rest of the course."""
    practised: frozenset[str]
    """The topics that have questions."""


def lesson(course: Course) -> tuple[Stage, ...]:
    return stages(course)


def checklist(course: Course) -> Checklist:
    core, offered = objectives(Voice(course)), practice_topics(course)
    covered = {each.topic for each in core}
    further = tuple(Objective(name, topic.about) for name, topic in offered.items() if name not in covered)
    return Checklist(core, further, frozenset(offered))
