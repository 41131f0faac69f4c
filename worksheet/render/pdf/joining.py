"""Joining finished PDFs into one file to print, without laying any page out again."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pikepdf

_OPEN_AT_ONCE = 32
"""pikepdf holds each source open, with its tags in memory, until the result is saved. Some systems allow 256 files."""


@contextmanager
def _joined(files: Sequence[Path], padding: Path | None, starts: list[int]) -> Iterator[pikepdf.Pdf]:
    """Adds each file's number of pages to `starts`, as a running total."""
    with ExitStack() as opened:
        whole = opened.enter_context(pikepdf.new())
        blank = opened.enter_context(pikepdf.open(padding)).pages[0] if padding else None
        for file in files:
            pages = list(opened.enter_context(pikepdf.open(file, inherit_page_attributes=False)).pages)
            if blank is not None and len(pages) % 2:
                pages.append(blank)
            whole.pages.extend(pages)
            starts.append(starts[-1] + len(pages))
        yield whole


def join(files: Sequence[Path], bookmarks: Sequence[str], target: Path, title: str, padding: Path | None) -> None:
    """One bookmark for each file. A `padding` page follows each file with an odd number of pages."""
    starts, runs = [0], []
    if len(files) > _OPEN_AT_ONCE:
        for first in range(0, len(files), _OPEN_AT_ONCE):
            runs.append(target.with_suffix(f".{first}.part"))
            with _joined(files[first : first + _OPEN_AT_ONCE], padding, starts) as run:
                run.save(runs[-1])
    with _joined(runs, None, [0]) if runs else _joined(files, padding, starts) as whole:
        pages = list(whole.pages)
        with whole.open_outline() as outline:
            for label, start in zip(bookmarks, starts, strict=False):
                outline.root.append(pikepdf.OutlineItem(label, pikepdf.Array([pages[start].obj, pikepdf.Name.Fit])))
        whole.docinfo["/Title"] = title
        whole.save(target, deterministic_id=True, min_version="1.7")
    for each in runs:
        each.unlink()
