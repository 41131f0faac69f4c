"""Whether an exact fit would finish in reasonable time, judged before any sum is taken."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt, lcm, log10

from worksheet import limits
from worksheet.errors import InputError
from worksheet.maths.data import Data
from worksheet.maths.models import Model


def _digits(values: Sequence[Fraction], most: int) -> float:
    """The length of the longest value over a common denominator. Counting stops once it is past `most`."""
    scale = 1
    for denominator in {value.denominator for value in values}:
        scale = lcm(scale, denominator)
        if log10(scale) > most:
            break
    return log10(scale) + log10(1 + max(abs(value.numerator) // value.denominator for value in values))


def check_effort(data: Data, model: Model) -> None:
    """With p coefficients, the determinant of the normal equations has degree p(p − 1) in x, and so has a residual."""
    most, p = isqrt(limits.EXACT_WORK // len(data)), max(2, len(model.powers))
    if p * (p - 1) * _digits(data.x, most) + _digits(data.y, most) > most:
        raise InputError(
            f"An exact {model.title} through these {len(data):,} points needs numbers of more than {most:,} digits, "
            "which is the limit for so many points. Round the data to decimals with fewer digits, "
            f"{'choose a lower degree, ' * (p > 2)}or use a sample of it."
        )
