"""Rows as CSV or xlsx. Text stays text: no cell can run as a formula."""

import csv
import io
from collections.abc import Mapping, Sequence

Rows = Sequence[Sequence[str | int]]

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")
_NARROWEST, _WIDEST = 8, 70


def csv_bytes(rows: Rows) -> bytes:
    """With the mark by which Excel knows UTF-8. Text is quoted, so that a semicolon cannot start a new cell."""

    def inert(cell: str | int) -> str | int:
        return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_STARTS_A_FORMULA) else cell

    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(sheets: Mapping[str, Rows], *, for_typing: bool = False) -> bytes:
    """The first row of each sheet holds headings. Cells `for_typing` in are text, so 4/5 and −0.930 stay as typed."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "bottom": 1, "num_format": "@"})
        text = book.add_format({"num_format": "@"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 1)
            for column, title in enumerate(rows[0]):
                width = max(len(str(row[column])) for row in rows) + 2
                roomy = 30 if for_typing and (not column or str(title).endswith("Residuals")) else _NARROWEST
                sheet.set_column(column, column, min(max(width, roomy), _WIDEST), text if for_typing else None)
            for position, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(position, column, cell)
                    elif cell:
                        sheet.write_string(position, column, cell, text if position else heading)
    return file.getvalue()
