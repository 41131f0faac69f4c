"""The students in a class list."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from worksheet import limits
from worksheet.errors import InputError
from worksheet.model.paper import Student
from worksheet.reading.students.roster_columns import RosterColumns, read_header
from worksheet.reading.tables.grid import read_sheets
from worksheet.reading.tables.rows import Grid, Row, is_comment
from worksheet.reading.typed.numerals import quoted

_HEADER_WITHIN = 30
# Lines that reports add, and that cannot be a person. Anything less certain is kept, and gets a paper.
_REPORT_LINE = re.compile(
    r"(?:(?:total|count|number|of|in|class|students|pupils|(?:fe)?males|boys|girls)[:= ]+)+\d{1,4}(?: .*)?|totals?:?"
    r"|\d+ (?:students|pupils)|(?:printed|generated|exported)\b.*|page \d+(?: of \d+)?|points possible\b.*",
    re.IGNORECASE,
)
_TITLE_WORD = re.compile(
    r"\b(?:class|year|form|grade|group|set|period|list|register|roster|students|pupils|teacher|school|academy|college"
    r"|maths?|mathematics|statistics)\b",
    re.IGNORECASE,
)
_SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV)\.?")
_BULLET = re.compile(r"^(?:\d{1,4}[.)] ?|[-*•] )(?=[^\W\d])")
_WITH_EMAIL = re.compile(r"(.+?) [<(]?([^\s<>()@]+@[^\s<>()@]+)[>)]?")
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+")
_IDENTIFIER = re.compile(r"[A-Za-z]{0,4}-?\d{3,}[A-Za-z]?")
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")
_FAMILY_FIRST = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL")


def read_roster(source: bytes | str) -> tuple[Student, ...]:
    """Everyone in the list, in its order. Two rows with one name are two students."""
    grid = _only_list(read_sheets(source))
    if len(grid.rows) > 2 * limits.VERSIONS:
        raise _too_many()
    header = _find_header(grid)
    rows = [row for row in grid.rows[header[0] + 1 if header else 0 :] if not _is_furniture(row)]
    if header and header[1].names:
        repeated = grid.rows[header[0]].cells
        # Reports repeat their header on each page, and put a line such as "Class: 12B" above each group.
        rows = [
            row
            for row in rows
            if row.cells != repeated and not (len(row.filled) == 1 < len(repeated) and _is_title(row))
        ]
        found = [_under_header(row, header[1], len(repeated)) for row in rows]
    else:
        found = _without_header(rows)
    if not found:
        raise InputError("The class list has no names in it. Put one student on each row.")
    if len(found) > limits.VERSIONS:
        raise _too_many()
    for row, student in found:
        _check(row, student)
    return tuple(student for _, student in found)


def _only_list(sheets: Sequence[Grid]) -> Grid:
    lists = [sheet for sheet in sheets if _find_header(sheet)] or sheets
    if len(lists) > 1:
        raise InputError(
            f"The workbook has lists on several sheets: {', '.join(quoted(sheet.sheet) for sheet in lists[:10])}. "
            "Put the students on one sheet, under a heading such as Name, or save the sheet that you want as CSV."
        )
    return lists[0]


def _find_header(grid: Grid) -> tuple[int, RosterColumns] | None:
    """The first of the rows that name the most columns. A title such as "Students" names fewer than a header."""
    found = [(at, columns) for at, row in enumerate(grid.rows[:_HEADER_WITHIN]) if (columns := read_header(row))]
    if not found:
        return None
    at, columns = max(found, key=lambda each: (len(each[1].names + each[1].ids), len(grid.rows[each[0]].filled)))
    # Far down a plain list, "Child" or "Nome" is somebody's name, and those above are students too.
    above = [row for row in grid.rows[:at] if not _is_furniture(row) and not _is_title(row)]
    width = len(grid.rows[at].filled)
    is_name = len(columns.names + columns.ids) == 1 and any(len(row.filled) == width for row in above)
    return None if is_name and grid.rows[at].filled[0].casefold() != "name" else (at, columns)


def _is_furniture(row: Row) -> bool:
    is_remark = is_comment(row) and not re.fullmatch(r"#\d+", row.cells[0])
    return is_remark or bool(_REPORT_LINE.fullmatch(" ".join(row.filled)))


def _is_title(row: Row, before_gap: bool = False) -> bool:
    """One telling word is not enough: Grace Form is a person, and Form 6 is not."""
    text = row.filled[0]
    signs = len(_TITLE_WORD.findall(text))
    return ":" in text or signs > 1 or (signs == 1 and (before_gap or bool(re.search(r"\d", text))))


def _under_header(row: Row, columns: RosterColumns, width: int) -> tuple[Row, Student]:
    if width == 1 and not columns.ids:
        return row, _from_cells(row, row.filled)
    if any(row.cells[width:]):
        raise InputError(
            f"Row {row.number} ({quoted(', '.join(row.filled))}) has more cells than the header. "
            'Give every column a heading, and put a name that has a comma in quotation marks: "Lee, Ann".'
        )
    parts = [part for index in columns.names if (part := row.cell(index))]
    is_family_first = all(unicodedata.name(sign, "").startswith(_FAMILY_FIRST) for sign in "".join(parts))
    name = "".join(reversed(parts)) if is_family_first else " ".join(parts)
    return row, Student(name, next(filter(None, map(row.cell, columns.ids)), ""))


def _without_header(rows: Sequence[Row]) -> list[tuple[Row, Student]]:
    gaps = [after.number > row.number + 1 for row, after in pairwise(rows)] + [False]
    titles = next((at for at, row in enumerate(rows) if not _is_title(row, gaps[at])), 0)
    rows = rows[titles:]
    if len(rows) == 1 and _is_line_of_names(rows[0].filled):
        return [(rows[0], _from_cells(rows[0], [cell])) for cell in rows[0].filled]
    # A later column that is the same for everybody is their class or tutor, not a part of the name.
    width = min(max((len(row.cells) for row in rows), default=0), 200)
    variety = [len({row.cell(index) for row in rows}) for index in range(width)]
    shared = {index for index in range(1, width) if len(rows) > 2 and variety[index] == 1 and max(variety[:index]) > 1}
    return [
        (row, _from_cells(row, [cell for index, cell in enumerate(row.cells) if cell and index not in shared]))
        for row in rows
    ]


def _is_line_of_names(cells: list[str]) -> bool:
    if any(re.search(r"\d", cell) or _EMAIL.fullmatch(cell) or _SUFFIX.fullmatch(cell) for cell in cells):
        return False
    return len(cells) > 2 or all(" " in cell for cell in cells)


def _from_cells(row: Row, cells: list[str]) -> Student:
    """With no headings the order of the names is unknown, so "Lee, Ann" stays as it was written."""
    cells = [_BULLET.sub("", cell) for cell in cells]
    cells = [part for cell in cells for part in _name_and_email(cell)]
    ids = [cell for pattern in (_IDENTIFIER, _EMAIL) for cell in cells if pattern.fullmatch(cell)]
    others = [cell for cell in cells if cell not in ids]
    words = [cell for cell in others if not re.search(r"\d", cell)] or [c for c in others if _has_letter(c)][:1]
    # A lone letter is an initial only after a bare surname. Otherwise it is a set or a sex.
    words = [
        word for at, word in enumerate(words) if not re.fullmatch("[A-Z]", word) or (at < 2 and " " not in words[0])
    ]
    if sum(not _SUFFIX.fullmatch(word) for word in words) > 2:
        raise InputError(
            f"In row {row.number} ({quoted(', '.join(row.filled))}) it is not clear which cells hold the name. "
            "Put one student on each row, under a header that has Name, or First name and Surname."
        )
    return Student(", ".join(words) or "".join(ids[:1]), "".join(ids[:1]))


def _name_and_email(cell: str) -> tuple[str, ...]:
    found = _WITH_EMAIL.fullmatch(cell) if len(cell) <= 3 * limits.NAME_CHARACTERS else None
    return found.groups() if found else (cell,)


def _has_letter(text: str) -> bool:
    return any(sign.isalpha() for sign in text)


def _check(row: Row, student: Student) -> None:
    if not student.name or _ERROR.search(student.name):
        raise InputError(
            f"Row {row.number} ({quoted(', '.join(row.filled))}) has no name. Add the name, or delete that row."
        )
    for text in (student.name, student.id):
        if len(text) > limits.NAME_CHARACTERS:
            raise InputError(
                f"In row {row.number}, {quoted(text)} is longer than {limits.NAME_CHARACTERS} characters. "
                "Shorten it, and put one student on each row."
            )


def _too_many() -> InputError:
    return InputError(f"The class list has more than {limits.VERSIONS:,} students, which is the limit. Split it up.")
