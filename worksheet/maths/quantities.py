"""Every formula for a straight line, written once, and the shortest way from what is known to what is wanted."""

from collections.abc import Mapping
from functools import lru_cache

from worksheet.maths.expression import names_in

SUMS = {"sum_x": (1, 0), "sum_y": (0, 1), "sum_x2": (2, 0), "sum_y2": (0, 2), "sum_xy": (1, 1)}
"""The powers of x and y in each sum."""

# Where two formulas take equally few steps, the first is used.
FORMULAS: dict[str, tuple[str, ...]] = {
    "mean_x": ("sum_x/n", "(mean_y - a)/b"),
    "mean_y": ("sum_y/n", "a + b*mean_x"),
    "sxx": ("sum_x2 - sum_x^2/n", "(n - 1)*sd_x^2", "sxy/b", "sxy^2/(r^2*syy)", "sxy^2/(syy - rss)"),
    "sxy": ("sum_xy - sum_x*sum_y/n", "b*sxx", "r*sqrt(sxx*syy)"),
    "syy": ("sum_y2 - sum_y^2/n", "(n - 1)*sd_y^2", "rss + sxy^2/sxx", "sxy^2/(r^2*sxx)", "rss/(1 - r2)"),
    "b": ("sxy/sxx", "r*(sd_y/sd_x)", "r*sqrt(syy/sxx)", "(mean_y - a)/mean_x"),
    "a": ("mean_y - b*mean_x", "sum_y/n - b*(sum_x/n)"),
    "r": ("sxy/sqrt(sxx*syy)", "b*(sd_x/sd_y)", "b/abs(b)*sqrt(r2)"),
    "rss": ("syy - sxy^2/sxx", "syy*(1 - r2)", "(n - 2)*s^2"),
    "explained": ("syy - rss",),
    "r2": ("explained/syy", "sxy^2/(sxx*syy)", "r^2", "1 - rss/syy"),
    "s": ("sqrt(rss/(n - 2))",),
    "se_b": ("s/sqrt(sxx)",),
    "se_a": ("s*sqrt(1/n + mean_x^2/sxx)",),
    "sd_x": ("sqrt(sxx/(n - 1))", "r*(sd_y/b)"),
    "sd_y": ("sqrt(syy/(n - 1))", "b*(sd_x/r)"),
    "sum_x": ("n*mean_x",),
    "sum_y": ("n*mean_y",),
    "sum_x2": ("sxx + sum_x^2/n",),
    "sum_y2": ("syy + sum_y^2/n",),
    "sum_xy": ("sxy + sum_x*sum_y/n",),
}


@lru_cache(maxsize=4096)
def routes(known: frozenset[str]) -> Mapping[str, str]:
    """For each quantity that follows from the known ones, the formula that reaches it in the fewest steps."""
    steps: dict[str, frozenset[str]] = dict.fromkeys(known, frozenset())
    best: dict[str, tuple[int, int]] = {}
    improved = True
    while improved:
        improved = False
        for name, formulas in FORMULAS.items():
            for rank, formula in enumerate(() if name in known else formulas):
                inputs = names_in(formula)
                if not all(each in steps for each in inputs):
                    continue
                before = frozenset().union(*(steps[each] for each in inputs))
                if name not in before and (name not in best or (len(before), rank) < best[name]):
                    best[name], steps[name], improved = (len(before), rank), before | {name}, True
    return {name: FORMULAS[name][best[name][1]] for name in FORMULAS if name in best}
