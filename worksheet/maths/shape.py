"""Tests on the numbers behind every comment about a fit. Between the clear cases, nothing is claimed."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Literal

Story = Literal["sound", "curve", "outlier", "exact", "unclear"]

SMALL_SAMPLE = 14


@dataclass(frozen=True)
class Shape:
    story: Story
    largest: int
    """The position of the residual furthest from zero."""
    bends_up: bool = False
    """For a curve: the residuals run positive, negative, positive."""
    beyond_2s: int = 0
    """How many residuals are further than 2s from zero."""
    arcs: bool = False
    """The signs, in order of x, form exactly three runs."""


def strength(r: Fraction) -> Literal["strong", "moderate", "weak"]:
    return "strong" if abs(r) >= Fraction(8, 10) else "moderate" if abs(r) >= Fraction(5, 10) else "weak"


def _bend(x: list[int], residuals: list[int]) -> Fraction:
    """The share of a straight line's RSS that a term in x² would remove, with the sign of that term."""
    n, total = len(x), sum(x)
    d = [n * each - total for each in x]
    s2, s3 = sum([each**2 for each in d]), sum([each**3 for each in d])
    contrast = [n * s2 * each * each - n * s3 * each - s2 * s2 for each in d]  # x², less its own regression line
    along = sum([c * e for c, e in zip(contrast, residuals, strict=True)])
    size = sum([c * c for c in contrast]) * sum([e * e for e in residuals])
    return Fraction(along * abs(along), size or 1)


def shape_of(x: list[int], e: list[int]) -> Shape:
    """What the residual plot of a straight line shows, from x and the residuals in any whole units."""
    n, sizes = len(e), [abs(each) for each in e]
    second, first = sorted(sizes)[-2:]
    largest, rss = sizes.index(first), sum([each * each for each in e])
    if not rss or n < 5:
        return Shape("unclear" if rss else "exact", largest)

    ordered = [e[i] for i in sorted(range(n), key=x.__getitem__)]
    runs = sum(1 for _ in groupby(each > 0 for each in ordered if each))
    bend = _bend(x, e)
    bend_f = abs(bend) * (n - 3) / (1 - abs(bend)) if abs(bend) < 1 else Fraction(10**9)
    in_s_squared = Fraction(first * first * (n - 2), rss)
    limit = 4 * rss // (n - 2)
    beyond_2s = sum([each * each > limit for each in e])
    half = n // 2
    quiet, loud = sorted(sum([each * each for each in side]) for side in (ordered[:half], ordered[-half:]))

    story: Story = "unclear"
    if n <= SMALL_SAMPLE:
        if abs(bend) >= Fraction(85, 100) and runs == 3:
            story = "curve"
        elif 2 * first >= 5 * second and abs(bend) <= Fraction(4, 10):
            story = "outlier"
        elif abs(bend) <= Fraction(1, 4) and runs >= max(4, half) and not beyond_2s and first <= 2 * second:
            story = "sound" if loud <= 4 * quiet else "unclear"
    elif first >= 2 * second and in_s_squared >= 9:
        story = "outlier"
    elif bend_f >= 20 and abs(bend) >= Fraction(1, 2):
        story = "curve"
    elif bend_f <= 4 and 10 * runs >= 4 * n and 2 * first <= 3 * second and loud <= 2 * quiet:
        story = "sound"
    return Shape(story, largest, bend > 0, beyond_2s, runs == 3)
