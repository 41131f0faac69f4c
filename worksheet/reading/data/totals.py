"""Rows of totals and means, which must not be read as points."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import starmap
from math import fsum, isclose
from operator import truediv

from worksheet.reading.tables.rows import Row

_SUMMARY = re.compile(
    r"(?:(?:grand|sub|column|overall)[- ]?)?"
    r"(?:totals?|sums?|means?|averages?|avg|median|variance|s\.?d|st(?:an)?d(?:ard)?\.? ?dev(?:iation)?|stdev"
    r"|summe|gesamt|mittelwert|somme|moyenne|suma|promedio|totale|totaal|gemiddelde|итого|合计|合計|平均)"
    r"(?: (?:of .*|values?|[xy])| ?\(.*\))?[.:= ]*|[Σ∑](?:[xy²^2 ]*)(?:[:=].*)?",
    re.IGNORECASE,
)
# Max and Min are also names, so these count only below a total or a mean.
_STATISTIC = re.compile(r"(?:max|min)(?:imum)?[.:]?|range:?|count:?|mode:?|n ?[:=]?", re.IGNORECASE)
_FEWEST_ADDED = 3


def labelled_summaries(rows: Sequence[Row]) -> set[Row]:
    labels = set(filter(_SUMMARY.fullmatch, {cell for row in rows for cell in row.cells if not cell[:1].isdecimal()}))
    found = {row for row in rows if not labels.isdisjoint(row.cells)} if labels else set()
    if not found:
        return found
    first = min(row.number for row in found)
    return found | {row for row in rows if row.number > first and _STATISTIC.fullmatch(row.filled[0])}


def unlabelled_summaries(rows: Sequence[Row], columns: Sequence[Sequence[Fraction]]) -> int:
    """How many of the last rows hold the total or the mean of every column. A mean must also be set apart."""
    tails = {count: [{"total", "mean"}] * count for count in (2, 1) if len(rows) - count >= _FEWEST_ADDED}
    for column in columns:
        # Floats only recognise the row, and are far quicker than exact sums. No value comes from them.
        floats = list(starmap(truediv, map(Fraction.as_integer_ratio, column)))
        for count, kinds in tails.items():
            total, n = fsum(floats[:-count]), len(rows) - count
            tails[count] = [kind & _kinds(value, total, n) for kind, value in zip(kinds, floats[n:], strict=True)]
        if not any(map(all, tails.values())):
            return 0
    for count, kinds in tails.items():
        n = len(rows) - count
        # The last of 0, 1, 2, 3 is the sum of the others, but only continues their steps.
        before, last, after = columns[0][n - 2 : n + 1]
        is_total = {"total"} in kinds and after - last != last - before
        if all(kinds) and (is_total or _is_apart(rows[n - 2 : n + 1])):
            return count
    return 0


def _kinds(value: float, total: float, n: int) -> set[str]:
    """Which summaries of n numbers a value could be."""
    places = next((places for places in range(1, 12) if round(value, places) == value), 12)
    is_mean = abs(total / n - value) <= 0.5001 / 10**places
    return {kind for kind, fits in (("total", isclose(value, total)), ("mean", is_mean)) if fits}


def _is_apart(rows: Sequence[Row]) -> bool:
    """Whether the last of three rows follows a gap, or lacks a label that the others have."""
    first, second, last = rows
    return last.number - second.number > second.number - first.number or bool(
        first.cells[0] and second.cells[0] and not last.cells[0]
    )
