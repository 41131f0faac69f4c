"""A class's answers, from a sheet with a row for each student."""

import re
import unicodedata
from collections.abc import Container, Mapping
from dataclasses import dataclass

from worksheet import limits
from worksheet.errors import InputError
from worksheet.reading.students.roster_columns import read_header
from worksheet.reading.tables.grid import Grid, Row, read_sheets
from worksheet.reading.tables.rows import Stored
from worksheet.reading.typed.numerals import quoted

_PAPER = ("paper", "version", "versionnumber", "paperno", "label")
_OUT_OF = re.compile(r"\((?:out )?of \d+\)$", re.IGNORECASE)
_GUARD = re.compile(r"^'(?=[-+=@\d.])")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?:[T ]\d\d:.*)?|\d\d?[-. /]+{_MONTH}(?:[- /]\d+)?|{_MONTH}[- /]\d+|0\d/\d\d",
    re.IGNORECASE,
)
_FINAL_ZERO = re.compile(r"[-−]?\d*[.,]\d*0")
_NOTHING = ("", "-", "–", "—")
_HEADER_WITHIN = 20


@dataclass(frozen=True, slots=True)
class Response:
    """One row. `cells` holds its filled answers, by the key of their heading."""

    row: int
    name: str
    id: str
    paper: str
    cells: Mapping[str, str]
    zeros_lost: frozenset[str] = frozenset()
    """The cells whose final zeros a spreadsheet may have dropped."""
    fault: str = ""
    """Why the row cannot be trusted."""


@dataclass(frozen=True, slots=True)
class Responses:
    rows: tuple[Response, ...]
    ignored: tuple[str, ...]
    """The headings of filled columns that are neither answers nor say whose they are."""


def heading_key(heading: str) -> str:
    """A heading without case, spaces or punctuation, so that "Q1b Sxx" and "1(b) sxx" are one."""
    folded = unicodedata.normalize("NFKC", _OUT_OF.sub("", heading[:200])).casefold()
    kept = "".join(sign for sign in folded if unicodedata.category(sign)[0] in "LMN")
    return re.sub(r"^q(?:uestion)?(?=\d)", "", kept)


def is_date(cell: str) -> bool:
    """Whether the cell holds a date, which is what a spreadsheet makes of a fraction such as 4/5."""
    return bool(_DATE.fullmatch(cell[:60]))


def read_responses(source: bytes | str, known: Container[str]) -> Responses:
    """`known` holds the keys of the headings that answers may stand under."""
    found = [
        (grid, position)
        for grid in read_sheets(source)
        for position, row in enumerate(grid.rows[:_HEADER_WITHIN])
        if any(_names_answer(cell, known) for cell in row.cells)
    ]
    if not found:
        raise InputError(
            "No heading in the response sheet names a part of this set. "
            "Write a sheet for this record with --blank, and keep its headings."
        )
    return _read(*found[0], known)


def _names_answer(cell: str, known: Container[str]) -> bool:
    """A bare number may head a question with one answer, but is also what a title or an answer looks like."""
    return heading_key(cell) in known and not heading_key(cell).isdecimal()


def _read(grid: Grid, position: int, known: Container[str]) -> Responses:
    header, rows = grid.rows[position], grid.rows[position + 1 :]
    if len(rows) > 2 * limits.VERSIONS:
        raise InputError(f"The response sheet has more than {2 * limits.VERSIONS:,} rows. Split it up.")
    keys = [heading_key(cell) for cell in header.cells]
    answers = {index: key for index, key in enumerate(keys) if key in known}
    for index, key in answers.items():
        if keys.index(key) != index:
            raise InputError(f"Two columns are headed {quoted(header.cells[index])}. Keep one of them.")
    paper = next((index for index, key in enumerate(keys) if key in _PAPER), None)
    whose = read_header(Row(header.number, tuple("" if k in answers else cell for k, cell in enumerate(header.cells))))
    names, ids = (whose.names, whose.ids) if whose else ((), ())
    if paper is None and not (names or ids):
        raise InputError("The response sheet does not say whose answers are whose. Add a column headed Student.")

    # Text cannot say what was typed, but one final zero that survives shows that no spreadsheet rewrote the numbers.
    rewritten = not grid.sheet and not any(_FINAL_ZERO.fullmatch(row.cell(k)) for row in rows for k in answers)
    width = max(index for index, cell in enumerate(header.cells) if cell) + 1

    def response(row: Row) -> Response:
        filled = {key: row.cell(index) for index, key in answers.items() if row.cell(index) not in _NOTHING}
        spilt = bool(grid.separator) and any(row.cells[width:])
        return Response(
            row.number,
            " ".join(_typed(row.cell(index)) for index in names).strip(),
            next((_typed(row.cell(index)) for index in ids if row.cell(index)), ""),
            "" if paper is None else _typed(row.cell(paper)),
            {key: _typed(cell) for key, cell in filled.items()},
            frozenset(key for key, cell in filled.items() if rewritten or isinstance(cell, Stored)),
            "It has more cells than there are headings. Put quotation marks round an answer with a comma." * spilt,
        )

    used = {*answers, *names, *ids, paper}
    others = (index for index in range(max(len(row.cells) for row in grid.rows)) if index not in used)
    ignored = [
        header.cell(index) or f"column {index + 1}"
        for index in others
        if (index < width or grid.sheet) and any(row.cell(index) for row in rows)
    ]
    return Responses(tuple(response(row) for row in rows if row.filled != header.filled), tuple(ignored))


def _typed(cell: str) -> str:
    """Without the apostrophe that keeps a cell as text."""
    return _GUARD.sub("", cell)
