"""Joining finished PDFs into one file to print, without laying any page out again."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

import pikepdf


def join(files: Sequence[Path], bookmarks: Sequence[str], target: Path, title: str, padding: Path | None) -> None:
    """One bookmark for each file. A `padding` page follows each file with an odd number of pages."""
    with pikepdf.new() as whole, pikepdf.open(padding) if padding else nullcontext() as blank:
        with whole.open_outline() as outline:
            for file, label in zip(files, bookmarks, strict=True):
                with pikepdf.open(file, inherit_page_attributes=False) as source:  # its pages are copied at once
                    count = len(source.pages)
                    whole.pages.extend(source.pages)
                outline.root.append(
                    pikepdf.OutlineItem(label, pikepdf.Array([whole.pages[-count].obj, pikepdf.Name.Fit]))
                )
                if blank is not None and count % 2:
                    whole.pages.append(blank.pages[0])
        whole.docinfo["/Title"] = title
        whole.save(target, deterministic_id=True, min_version="1.7")
