"""The few names in braces that an author's text may hold. Any other text, braces included, stays as typed."""

import re

from worksheet.maths.models import LINE
from worksheet.maths.quantities import FORMULAS
from worksheet.maths.typeset import numeral
from worksheet.model.text import Text
from worksheet.solver.calculation import final
from worksheet.solver.script import Script
from worksheet.solver.words import count

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def results_in(text: Text) -> list[str]:
    """The placeholders that only a model answer may hold."""
    return [found[0] for found in _PLACEHOLDER.finditer(text) if found[1] in FORMULAS]


def filled(q: Script, text: Text, *, with_results: bool = False) -> Text:
    """Results such as {b} are for model answers only, so that a question cannot print one by accident."""

    def replacement(found: re.Match[str]) -> Text:
        name = found[1]
        if name in ("x", "y"):
            return q.x.symbol if name == "x" else q.y.symbol
        if name in ("n", "N") and q.has_data:
            words = count(len(q.data))
            return words.capitalize() if name == "N" else words
        if with_results and q.has_data:
            if name in q.fit.coefficients:
                return numeral(final(q.fit.coefficients[name], q.course.figures))
            if q.model is LINE and q.truth.can_find(name):
                return numeral(final(q.truth.value(name), q.course.figures))
        return found[0]

    for letter, unit in (("{x}", q.x.spec.unit), ("{y}", q.y.spec.unit)):
        text = text.replace(f"{letter} {unit}", f"{letter}\u00a0{unit}") if unit else text
        text = text.replace(f", {letter}.", f",\u00a0{letter}.")  # or a lone letter can fall on a line of its own
    return _PLACEHOLDER.sub(replacement, text)
