"""The courses and topics, from their data files."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from worksheet.errors import InputError, suggest
from worksheet.model.course import Course

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Topic:
    name: str
    family: int
    about: str


@cache
def topics() -> dict[str, Topic]:
    found = tomllib.loads((_HERE / "topics.toml").read_text("utf-8"))
    return {name: Topic(name, **keys) for name, keys in found.items()}


@cache
def courses() -> dict[str, Course]:
    found = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in sorted((_HERE / "courses").glob("*.toml"))}
    return {name: Course(name, families=tuple(keys.pop("families")), **keys) for name, keys in found.items()}


def course_named(name: str) -> Course:
    if name.lower() not in courses():
        raise InputError(f"There is no course called '{name}'. {suggest(name, courses())}")
    return courses()[name.lower()]
