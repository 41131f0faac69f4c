"""The correlation coefficient and its meaning."""

from worksheet.maths.shape import strength
from worksheet.model.spec import PartSpec
from worksheet.model.text import Text
from worksheet.solver.equations import not_yet_found
from worksheet.solver.kinds import kind
from worksheet.solver.script import Script


@kind(
    "correlation",
    4,
    "Correlation coefficient",
    "You need all three sums of squares and products. The answer lies between −1 and 1.",
    keys={"show_that": ()},
)
def correlation(q: Script, part: PartSpec) -> None:
    not_yet_found(q, "r", "the correlation coefficient")
    if not q.w.can_find("r"):
        q.need("sxx", "sxy", "syy")
    q.find("r", "M1 A1", before={"table": "B1", "sxx": "M1", "sxy": "A1", "syy": "B1"}, given=part.show_that)
    name = f"the {q.course.correlation_word} between {q.x.symbol} and {q.y.symbol}"
    q.ask(f"Show that {name} is {q.stated('r')}." if part.show_that else f"Calculate {name}.")


def correlation_meaning(q: Script) -> tuple[str, Text]:
    """In two words, and in a sentence."""
    r = q.w.value("r")
    if not r:
        return "none", f"There is no linear correlation between {q.x.the} and {q.y.the}."
    words = f"{'perfect' if abs(r) == 1 else strength(r)} {'positive' if r > 0 else 'negative'}"
    verb = "increase" if r > 0 else "decrease"
    if abs(r) == 1:
        moves = f"{verb}s at a constant rate"
    else:
        moves = f"{'has a slight tendency' if strength(r) == 'weak' else 'tends'} to {verb}"
    return words, f"There is {words} correlation: as {q.x.the} increases, {q.y.the} {moves}."


@kind(
    "interpret-correlation",
    4,
    "The correlation in context",
    "Give its strength and its direction, and name both variables.",
)
def interpret_correlation(q: Script, part: PartSpec) -> None:
    q.need("r", ready=True, figures=q.course.figures)
    q.ask(f"Interpret the value of the correlation coefficient, {q.symbol('r')}, in context.")
    q.part.result, sentence = correlation_meaning(q)
    q.comment(sentence, "B1ft")
