"""A student's feedback slip. It gives no answers away, so it can be handed out before corrections are done."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from worksheet.marking.feedback import listed
from worksheet.marking.scripts import MarkedAnswer, MarkedPart, Script
from worksheet.model.document import Document, Paragraph, Section
from worksheet.model.paper import Cover, Paper
from worksheet.model.text import Text, bold
from worksheet.render.books import marks_phrase


def _letter(part: MarkedPart) -> str:
    return part.label.lstrip("0123456789")


def _remark(answer: MarkedAnswer, several: bool) -> Text:
    words = answer.judgement.feedback if answer.judgement else "No answer."
    return (
        f"{answer.title[:1].upper() + answer.title[1:] if len(answer.title) > 4 else answer.title}: {words}"
        if several
        else words
    )


def _is_faultless(part: MarkedPart) -> bool:
    return part.earned == part.out_of and all(
        each.judgement is None or each.judgement.verdict == "correct" for each in part.answers
    )


def _summary(words: str, parts: Sequence[MarkedPart], marks: str) -> Iterator[Paragraph]:
    if parts:
        letters = listed([_letter(part) for part in parts])
        yield Paragraph(f"{bold(letters)}\u2002{words}" if letters else words, "body", marks)


def _paragraphs(parts: Sequence[MarkedPart]) -> Iterator[Paragraph]:
    full = [part for part in parts if _is_faultless(part)]
    waiting = [part for part in parts if part.for_teacher == part.out_of and not part.answers]
    total = sum(part.out_of for part in full)
    yield from _summary("Full marks.", full, f"{total}/{total}")
    for part in parts:
        if part in full or part in waiting:
            continue
        remarks = [_remark(each, len(part.answers) > 1) for each in part.answers] or ["Marked by your teacher."]
        if part.answers and not any(each.judgement for each in part.answers):
            remarks = ["No answer."]
        if part.for_teacher:
            remarks.append(f"Your teacher will decide {marks_phrase(part.for_teacher)}.")
        heading = bold(f"{_letter(part)}\u2002{part.title}.".lstrip())
        yield Paragraph(" ".join([heading, *remarks]), "body", f"{part.earned}/{part.out_of}")
    yield from _summary("For your teacher to mark.", waiting, f"…/{sum(part.out_of for part in waiting)}")


def _score(parts: Sequence[MarkedPart]) -> str:
    left = sum(part.for_teacher for part in parts)
    score = f"{sum(part.earned for part in parts)} of {sum(part.out_of for part in parts)}"
    return f"{score}, with {left} to be marked" if left else score


def slip(cover: Cover, paper: Paper, script: Script) -> Document:
    sections = []
    for number, group in groupby(script.parts, lambda part: part.question):
        parts = list(group)
        heading = f"Question {number} · {paper.questions[number - 1].title}"
        sections.append(Section(heading, _score(parts), (tuple(_paragraphs(parts)),), "front"))
    running = f"Feedback · Set {cover.id} · {script.student}"
    return Document(
        f"Feedback for {script.student}", f"{cover.title}: {_score(script.parts)}", running, tuple(sections)
    )
