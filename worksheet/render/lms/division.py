"""Which marks a platform can award, and which need a person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from worksheet.model.paper import Record
from worksheet.model.question import Answer, Part, Question, count_marks
from worksheet.model.text import Text


@dataclass(frozen=True)
class Share:
    """One part of one version."""

    part: Part
    label: str
    typed: tuple[Answer, ...]
    """The answers that the platform marks."""

    @property
    def by_hand(self) -> int:
        return self.part.marks - sum(count_marks(answer.marks) for answer in self.typed)

    @property
    def follows_through(self) -> bool:
        return any("ft" in answer.marks for answer in self.typed)

    @property
    def task(self) -> Text:
        return f"({self.label}) {self.part.task}" if self.label else self.part.task


@dataclass(frozen=True)
class Version:
    label: str
    question: Question
    shares: tuple[Share, ...]


def _typed(parts: Sequence[Part], lists: bool) -> list[tuple[Answer, ...]]:
    """A quiz draws any version for the same marks, so a part whose versions divide them differently is manual."""
    typed = [
        tuple(answer for answer in part.answers if not answer.given and (lists or len(answer.quantities) == 1))
        for part in parts
    ]
    divisions = {tuple(count_marks(answer.marks) for answer in answers) for answers in typed}
    return typed if len(divisions) == 1 and any(divisions.pop()) else [()] * len(parts)


def questions_of(record: Record, *, lists: bool) -> Iterator[list[Version]]:
    """Each question's versions. `lists` says whether the platform takes several numbers in one answer.

    Versions are drawn at random, so those of a roster are numbered and no student's name is exported.
    """
    labels = [str(position) if paper.student else paper.label for position, paper in enumerate(record.papers, 1)]
    for questions in zip(*(paper.questions for paper in record.papers), strict=True):
        by_part = [_typed(parts, lists) for parts in zip(*(question.parts for question in questions), strict=True)]
        yield [
            Version(
                label,
                question,
                tuple(
                    Share(part, question.label(part), each) for part, each in zip(question.parts, typed, strict=True)
                ),
            )
            for label, question, *typed in zip(labels, questions, *by_part, strict=True)
        ]
