"""Reflowing a document for large type."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from worksheet.model.document import Block, Document, Look, Table
from worksheet.model.text import plain

_LINE_POINTS = 490
_FIGURE_LETTERING_POINTS = 10.8
"""The size of a figure's lettering once the figure fills the width of the page."""


def lettering_scale(look: Look) -> float:
    return look.large_print / _FIGURE_LETTERING_POINTS or 1


def _in_pieces(table: Table, ems: float) -> Iterator[Table]:
    """Tables narrow enough for the page, each with the first column."""
    first, *rest = zip(*table.rows, strict=True)

    def width(column: tuple[str, ...]) -> float:
        return 1.1 + 0.54 * max(len(word) for cell in column for word in plain(cell).split(" "))

    most = max(1, int((ems - width(first)) / max(map(width, rest), default=1)))
    across = ceil(len(rest) / ceil(len(rest) / most)) if rest else 1
    for start in range(0, len(rest) or 1, across):
        yield replace(table, rows=tuple(zip(first, *rest[start : start + across], strict=True)))


def reflowed(document: Document, look: Look) -> Document:
    if not look.large_print:
        return document

    def fitted(group: tuple[Block, ...]) -> Iterator[Block]:
        for block in group:
            yield from _in_pieces(block, _LINE_POINTS / look.large_print) if isinstance(block, Table) else (block,)

    sections = (
        replace(each, groups=tuple(tuple(fitted(group)) for group in each.groups)) for each in document.sections
    )
    return replace(document, sections=tuple(sections))
