"""Rows of totals and means, which must not be read as points."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import fsum, isclose

from worksheet.reading.rows import Row

_SUMMARY = re.compile(
    r"(?:(?:grand|sub|column|overall)[- ]?)?"
    r"(?:totals?|sums?|means?|averages?|avg|median|variance|s\.?d|st(?:an)?d(?:ard)?\.? ?dev(?:iation)?|stdev"
    r"|summe|gesamt|mittelwert|somme|moyenne|suma|promedio|totale|totaal|gemiddelde|итого|合计|合計|平均)"
    r"(?: (?:of .*|values?|[xy])| ?\(.*\))?[.:= ]*|[Σ∑](?:[xy²^2 ]*)(?:[:=].*)?",
    re.IGNORECASE,
)
# Max and Min are also names, so these count only in a table that has one of the rows above.
_STATISTIC = re.compile(r"(?:max|min)(?:imum)?[.:]?|range:?|count:?|mode:?|n ?[:=]?", re.IGNORECASE)
_FEWEST_ADDED = 4
"""With fewer rows a last point is often the sum of the others by chance, as in 0, 1, 2, 3."""


def labelled_summaries(rows: Sequence[Row]) -> set[Row]:
    found = {row for row in rows if any(map(_SUMMARY.fullmatch, row.cells))}
    return found and found | {row for row in rows if _STATISTIC.fullmatch(row.filled[0])}


def unlabelled_summaries(rows: Sequence[Row], columns: Sequence[Sequence[Fraction]]) -> int:
    """How many of the last rows hold the total or the mean of every column. A mean must also be set apart."""
    if len(rows) < _FEWEST_ADDED:
        return 0
    # Floats only recognise the row, and are far quicker than exact sums. No value comes from them.
    floats = [[value.numerator / value.denominator for value in column] for column in columns]
    for count in (2, 1):
        n = len(rows) - count
        if n < _FEWEST_ADDED - 1:
            continue
        totals = [fsum(column[:n]) for column in floats]
        ends = list(zip(*(column[n:] for column in floats), strict=True))
        is_total = [all(map(isclose, end, totals)) for end in ends]
        is_mean = [all(_rounds_to(total / n, value) for total, value in zip(totals, end, strict=True)) for end in ends]
        if all(total or mean for total, mean in zip(is_total, is_mean, strict=True)) and (
            _is_apart(rows[n - 2 : n + 1]) or (any(is_total) and any(totals) and n >= _FEWEST_ADDED)
        ):
            return count
    return 0


def _rounds_to(mean: float, value: float) -> bool:
    return any(isclose(round(mean, places), value) for places in range(1, 16))


def _is_apart(rows: Sequence[Row]) -> bool:
    """Whether the last of three rows follows a gap, or lacks a label that the others have."""
    first, second, last = rows
    return last.number - second.number > second.number - first.number or bool(
        first.cells[0] and second.cells[0] and not last.cells[0]
    )
