"""Putting a set together a question at a time, before anything is printed."""

import secrets
from dataclasses import replace

from worksheet.api.making import deal
from worksheet.api.practising import bank_for
from worksheet.errors import InputError
from worksheet.model.course import Course
from worksheet.model.paper import Paper
from worksheet.reading.roster import read_roster as read_roster
from worksheet.sets.formats import FORMATS as FORMATS
from worksheet.sets.request import SetRequest as SetRequest
from worksheet.sets.results import Made as Made
from worksheet.sets.results import Progress as Progress


def first_paper(request: SetRequest) -> Paper:
    """A paper's data does not depend on the other papers, so this is the first of the whole set too."""
    return deal(replace(request, versions=None, roster=request.roster[:1], notes=False)).papers[0]


def substitute(course: Course, ids: list[str], position: int, topics: list[str]) -> str:
    """A question to take the place of one in a set: in a context that the set lacks, and as like it as can be."""
    bank = bank_for(course)
    old, contexts = bank[ids[position]], {bank[each].context for each in ids}
    wanted = set(topics) or set(old.topics)
    free = [spec for spec in bank.values() if spec.context not in contexts and (not topics or wanted & {*spec.topics})]
    if not free:
        raise InputError("Every question on these topics is already in the set. Tick another topic to have more.")
    alike = [spec for spec in free if old.topics[0] in spec.topics] or free
    return secrets.choice([spec for spec in alike if abs(spec.difficulty - old.difficulty) <= 1] or alike).id
