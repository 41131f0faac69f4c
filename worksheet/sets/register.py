"""Matching the rows of a response sheet to the papers of a set. No row and no student is passed over in silence."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from worksheet.errors import InputError
from worksheet.marking.columns import Column
from worksheet.marking.scripts import Script, mark_paper
from worksheet.model.paper import Paper, Record
from worksheet.model.text import joined
from worksheet.reading.students.responses import Response
from worksheet.sets.record import paper_labelled

_VERSION = re.compile(r"(?:version|v)? ?0*(\d+)(?:[.,]0+)?", re.IGNORECASE)


def _labelled(record: Record, label: str) -> Paper:
    number = None if record.papers[0].student else _VERSION.fullmatch(label)
    return paper_labelled(record, number[1] if number else label)


def _paper_of(record: Record, response: Response) -> Paper:
    named = bool(record.papers[0].student)
    if response.paper:
        return _labelled(record, response.paper)
    if not named and len(record.papers) == 1:
        return record.papers[0]
    found = {}
    for label in filter(None, (response.id * named, response.name)):
        with suppress(InputError):
            paper = _labelled(record, label)
            found[paper.label] = paper
    if len(found) > 1:
        raise InputError(f"The ID and the name belong to different students, {joined(list(found))}. Correct one.")
    if found:
        return found.popitem()[1]
    if not named:
        raise InputError("It does not say which version was sat. Put its number in a column headed Version.")
    if not (response.name or response.id):
        raise InputError("It has answers but no name. Add the student's name or ID.")
    return paper_labelled(record, response.name or response.id)


def _script(record: Record, response: Response, columns: Mapping[str, Column]) -> Script:
    unmarked = Script(response.name or response.id, response.id, response.paper, response.row)
    try:
        if response.fault:
            raise InputError(response.fault)
        paper = _paper_of(record, response)
    except InputError as error:
        return replace(unmarked, notes=(f"Not marked. {error}",))
    if paper.student and not (response.paper and response.name):
        unmarked = replace(unmarked, student=paper.label, student_id=paper.student_id)
    known = replace(unmarked, student=unmarked.student or f"Version {paper.label}", paper=paper.label)
    if not response.cells:
        return replace(known, notes=("No answers.",))
    parts, notes = mark_paper(paper, record.cover.course, response, columns)
    return replace(known, parts=parts, notes=tuple(notes))


def mark_class(record: Record, responses: Sequence[Response], columns: Mapping[str, Column]) -> tuple[Script, ...]:
    """A script for each row that holds a name or an answer, then one for each named student who has no row."""
    scripts = [_script(record, each, columns) for each in responses if each.cells or each.name or each.id]
    rows = defaultdict(list)
    for script in scripts:
        if script.parts:
            rows[script.student.casefold(), script.student_id].append(str(script.row))
    for position, script in enumerate(scripts):
        if script.parts and len(same := rows[script.student.casefold(), script.student_id]) > 1:
            note = f"Repeated: rows {joined(same)} are the same student's. Each is marked; delete all but one."
            scripts[position] = replace(script, notes=(note, *script.notes))
    sat = {script.paper for script in scripts}
    absent = (paper for paper in record.papers if paper.student and paper.label not in sat)
    return (*scripts, *(Script(each.label, each.student_id, each.label, None, (), ("No row.",)) for each in absent))
