"""Paired data and its sums."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm

from worksheet.maths.quantities import SUMS
from worksheet.maths.rounding import Approx


def whole_units(values: Sequence[Fraction]) -> tuple[list[int], int]:
    """The values as whole multiples of one unit, and how many of that unit make 1. Integers add far faster."""
    scale = lcm(*{value.denominator for value in values})
    return [value.numerator * (scale // value.denominator) for value in values], scale


@dataclass(frozen=True)
class Data:
    x: tuple[Fraction, ...]
    y: tuple[Fraction, ...]

    def __len__(self) -> int:
        return len(self.x)

    @cached_property
    def units(self) -> tuple[tuple[list[int], int], tuple[list[int], int]]:
        return whole_units(self.x), whole_units(self.y)

    @cached_property
    def irrational(self) -> tuple[bool, bool]:
        return Approx in map(type, self.x), Approx in map(type, self.y)

    @cached_property
    def x_ends(self) -> tuple[Fraction, Fraction]:
        xs, scale = self.units[0]
        return Fraction(min(xs), scale), Fraction(max(xs), scale)

    def power_sum(self, i: int, j: int = 0) -> Fraction:
        """Σ xⁱ yʲ."""
        (xs, x_scale), (ys, y_scale) = self.units
        kind = Approx if (i and self.irrational[0]) or (j and self.irrational[1]) else Fraction
        return kind(sum([x**i * y**j for x, y in zip(xs, ys, strict=True)]), x_scale**i * y_scale**j)

    @cached_property
    def sums(self) -> dict[str, Fraction]:
        return {"n": Fraction(len(self))} | {name: self.power_sum(*powers) for name, powers in SUMS.items()}
