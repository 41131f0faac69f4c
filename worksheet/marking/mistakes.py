"""The mistakes that students make, each as another formula for the same quantity."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Mistake:
    name: str
    cause: str
    """What was done, as it reads after "that"."""
    formulas: dict[str, str] = field(default_factory=dict)
    """By the quantity it spoils. `right` stands for the right formula."""
    swap: tuple[str, str] | None = None
    """A quantity, and the one put in its place wherever it occurs."""
    when: str = "1"
    """It can happen only where this formula is positive."""
    may_be_harmless: bool = False
    """Whether it often leaves the answer right, so that data is not rejected for that."""


# Likeliest first: the answer book warns of the first that applies.
MISTAKES = {
    mistake.name: mistake
    for mistake in (
        Mistake("residual-reversed", "is predicted minus observed, the wrong way round", {"residual": "-right"}),
        Mistake(
            "missing-residual-sign", "is the sum of the others, with its sign unchanged", {"missing_residual": "-right"}
        ),
        Mistake("old-n", "keeps the old number of points", swap=("n", "old_n")),
        Mistake("e-and-10", "mixes e and 10 when undoing the logarithm", {"unlog10": "exp(log)", "unln": "10^log"}),
        Mistake("r-sign-lost", "has lost the negative sign", {"r": "-right"}, when="-right"),
        Mistake("r2-for-r", "is the square of the correlation coefficient", {"r": "right^2"}),
        Mistake("sign-slip-in-a", "drops the gradient's negative sign", {"a": "mean_y + b*mean_x"}, when="-b"),
        Mistake("x-on-y", "belongs to the line with the two variables the other way round", {"b": "sxy/syy"}),
        Mistake("gradient-inverted", "has the fraction upside down", {"b": "sxx/sxy"}),
        Mistake("sxy-not-squared", "leaves out the square in the formula", {"rss": "syy - sxy/sxx"}),
        Mistake("explained-as-rss", "is the variation that the line explains", {"rss": "syy - right"}),
        Mistake(
            "square-of-sum",
            "confuses the square of the sum with the sum of the squares",
            {"sxx": "sum_x2 - sum_x2/n", "syy": "sum_y2 - sum_y2/n"},
        ),
        Mistake(
            "sum-x2-for-sxx", "uses the sum of squares with nothing subtracted", {"sxx": "sum_x2", "syy": "sum_y2"}
        ),
        Mistake(
            "b-rounded-early",
            "uses the gradient after it was rounded",
            {"a": "mean_y - rounded_b*mean_x"},
            when="abs(b - rounded_b)",
            may_be_harmless=True,
        ),
        Mistake("a-b-swapped", "swaps the intercept and the gradient", {"a": "b", "b": "a", "prediction": "b + a*x"}),
        Mistake(
            "two-points",
            "is the gradient of a line through two of the points",
            {"b": "(last_y - first_y)/(last_x - first_x)"},
        ),
    )
}
