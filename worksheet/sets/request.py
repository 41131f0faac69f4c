"""What a teacher asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from worksheet.model.course import DEFAULT_COURSE, DEFAULT_TITLE
from worksheet.model.paper import Room, Student
from worksheet.model.spec import Numbers, QuestionSpec


@dataclass(frozen=True)
class SetRequest:
    picks: Sequence[str | Path | QuestionSpec] = ()
    """Topics, question ids, TOML files and folders of them. None gives the default set."""
    questions: int | None = None
    marks: int | None = None
    difficulty: Sequence[int] = ()
    versions: int | None = None
    roster: Sequence[Student] = ()
    seed: str | None = None
    course: str = DEFAULT_COURSE
    numbers: Numbers = "tidy"
    title: str = DEFAULT_TITLE
    room: Room = "normal"
    hints: bool = False
    notes: bool = False
    paper: Literal["a4", "letter"] | None = None
    stylesheet: Path | None = None
    logo: Path | None = None
    large_print: Literal[0, 18, 24] = 0
    classroom: str = ""
    """The classroom server's address. Giving it prints each paper's code and QR code."""
    redraws: Mapping[str, int] = field(default_factory=dict)
    """For a question id, how many times to draw other data while the rest of the set stays as it is."""
