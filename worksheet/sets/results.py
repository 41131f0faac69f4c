"""What a caller hears while a set is written, and afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

Progress = Callable[[int, int], None]
"""Called with the number of papers done and the number in all."""


def counting(progress: Progress | None, total: int) -> Callable[[], None]:
    """A function to call as each paper is done."""
    done = count(1)
    return lambda: progress(next(done), total) if progress else None


@dataclass(frozen=True)
class Made:
    id: str
    folder: Path
    files: tuple[Path, ...]
    papers: int
    notes: tuple[str, ...] = ()
