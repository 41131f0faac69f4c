"""Turning papers into a folder of files."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from worksheet.errors import InputError
from worksheet.model.paper import Cover, Paper, Record
from worksheet.sets.formats import FORMATS, KEY, OWN_COPIES, Format
from worksheet.sets.press import Press
from worksheet.sets.printing import print_class, print_one
from worksheet.sets.record import recorded
from worksheet.sets.results import Made, Progress, counting
from worksheet.sets.staging import new_folder, staged

_SYSTEM_FILES = (".", "Thumbs.db", "desktop.ini")


def _replaced(folder: Path, formats: Mapping[str, Format], total: int, new_set: bool) -> set[str]:
    """What is written, and all else of an earlier set, which may not stay beside a new one."""
    over_a_set = new_set and (folder / "record.json").exists()
    names = {name for each in (FORMATS if over_a_set else formats).values() for name in each.names}
    of_a_class = {KEY, *OWN_COPIES}
    # One such name alone is more likely the teacher's own than what is left of a class set.
    if not (total > 1 and "pdf" in formats) and sum((folder / name).exists() for name in of_a_class) < 2:
        names -= of_a_class
    return names | {"record.json"} if new_set else names


def _refuse_strays(folder: Path) -> None:
    """A set puts the same names in both folders, so a file without its twin is someone's own."""
    files = [path for name in OWN_COPIES for path in (folder / name).glob("*")]
    twins = Counter(path.name for path in files if path.suffix == ".pdf")
    for path in files:
        if twins[path.name] < len(OWN_COPIES) and not path.name.startswith(_SYSTEM_FILES):
            raise InputError(
                f"--overwrite would delete {path}, which is not part of a set. "
                "Move it, or choose another folder with --out."
            )


def publish(
    cover: Cover,
    papers: Iterable[Paper],
    total: int,
    formats: Mapping[str, Format],
    out: Path | str | None,
    press: Press,
    *,
    new_set: bool,
    overwrite: bool,
    progress: Progress | None,
) -> Made:
    folder = Path(out) if out else new_folder(cover.id)
    names = _replaced(folder, formats, total, new_set)
    if overwrite and names.issuperset(OWN_COPIES):
        _refuse_strays(folder)
    others = [each for each in formats.values() if each.module]
    kept: list[Paper] = []
    advance = counting(progress, total)

    def keeping(source: Iterable[Paper]) -> Iterator[Paper]:
        for paper in source:
            if others:
                kept.append(paper)
            yield paper

    with staged(folder, names, overwrite=overwrite) as fresh, press:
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
