"""Ranks, and the exact distribution of Spearman's coefficient."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import factorial

from worksheet.maths.evaluation import value_of

SPEARMAN = "1 - 6*sum_d2/(n*(n^2 - 1))"
LARGEST_EXACT = 12
"""Each further pair doubles the time that counting takes."""


def ranks(values: Sequence[Fraction]) -> tuple[Fraction, ...]:
    """From 1 for the smallest. Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return tuple(ordered.index(value) + Fraction(ordered.count(value) + 1, 2) for value in values)


@cache
def _orderings(n: int) -> list[int]:
    """How many of the n! orderings have Σd² = 0, 2, 4, …, up to its mean.

    Ranks are dealt out one at a time, keeping the counts for each set of ranks used so far. The counts are packed into
    one integer, so that a shift and an addition update them all. As Σd = 0, Σd(d + 1)/2 is half of Σd².
    """
    width, slots = factorial(n).bit_length(), n * (n * n - 1) // 12 + 1
    kept = (1 << width * slots) - 1
    dealt = {0: 1}
    for position in range(n):
        moves = [(1 << rank, width * ((rank - position) * (rank - position + 1) // 2)) for rank in range(n)]
        following: dict[int, int] = defaultdict(int)
        for used, counts in dealt.items():
            counts &= kept
            for rank, shift in moves:
                if not used & rank:
                    following[used | rank] += counts << shift
        dealt = following
    (counts,) = dealt.values()
    return [counts >> width * k & (1 << width) - 1 for k in range(slots)]


@cache
def critical_spearman(n: int, tail: Fraction) -> Fraction | None:
    """The least coefficient that is reached with probability at most `tail`, or None if even 1 is too likely."""
    allowed, critical = tail * factorial(n), None
    for half, count in enumerate(_orderings(n)):
        allowed -= count
        if allowed < 0:
            break
        if count:
            critical = 2 * half
    return None if critical is None else value_of(SPEARMAN, sum_d2=Fraction(critical), n=Fraction(n))
