"""Seeded choices that come out alike on every Python version, which only `Random.random` promises."""

import random
from collections.abc import Sequence
from math import fsum
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, *seed: str) -> None:
        self.uniform = random.Random("\x1f".join(seed).encode("utf-8", "replace")).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.uniform()

    def whole(self, low: int, high: int) -> int:
        """From low to high, both included."""
        return low + int(self.uniform() * (high - low + 1))

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.uniform() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.uniform())

    def noise(self) -> float:
        """Bell-shaped, with mean 0 and variance 1."""
        return 2 * (fsum((self.uniform(), self.uniform(), self.uniform())) - 1.5)
