"""Turning papers into a folder of files."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path

from worksheet.model.paper import Cover, Paper, Record
from worksheet.sets.formats import FORMATS, Format
from worksheet.sets.press import Press
from worksheet.sets.printing import print_class, print_one
from worksheet.sets.record import recorded
from worksheet.sets.results import Made, Progress
from worksheet.sets.staging import new_folder, staged


def publish(
    cover: Cover,
    papers: Iterable[Paper],
    total: int,
    formats: Mapping[str, Format],
    out: Path | None,
    press: Press,
    *,
    new_set: bool,
    overwrite: bool,
    progress: Progress | None,
) -> Made:
    folder = out or new_folder(cover.id)
    names = {name for each in formats.values() for name in each.names}
    if new_set and (folder / "record.json").exists():  # nothing of the earlier set may stay beside the new one
        names = {name for each in FORMATS.values() for name in each.names}
    others = [each for each in formats.values() if each.module]
    kept: list[Paper] = []
    done = count(1)

    def advance() -> None:
        if progress:
            progress(next(done), total)

    def keeping(source: Iterable[Paper]) -> Iterator[Paper]:
        for paper in source:
            if others:
                kept.append(paper)
            yield paper

    with staged(folder, names | ({"record.json"} if new_set else set()), overwrite=overwrite) as fresh, press:
        dealt = keeping(recorded(cover, papers, fresh / "record.json") if new_set else papers)
        if "pdf" not in formats:
            for _ in dealt:
                advance()
        elif total == 1:
            (paper,) = dealt
            print_one(cover, paper, fresh, press, advance)
        else:
            print_class(cover, dealt, total, fresh, press, advance)
        for each in others:
            each.writer()(Record(cover, tuple(kept)), fresh)
        files = tuple(folder / path.name for path in sorted(fresh.iterdir()))
    return Made(cover.id, folder, files, total)
