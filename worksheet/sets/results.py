"""What a caller hears while a set is written, and afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Progress = Callable[[int, int], None]
"""Called with the number of papers done and the number in all."""


@dataclass(frozen=True)
class Made:
    id: str
    folder: Path
    files: tuple[Path, ...]
    papers: int
    notes: tuple[str, ...] = ()
