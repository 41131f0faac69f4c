"""Linear coding, and what it does to the line and to r."""

from dataclasses import dataclass
from fractions import Fraction

from worksheet.errors import InputError
from worksheet.maths.data import Data
from worksheet.maths.expression import rename
from worksheet.maths.rounding import in_full
from worksheet.model.spec import PartSpec
from worksheet.model.text import joined, math
from worksheet.solver.equations import conclude, curve, form
from worksheet.solver.kinds import kind
from worksheet.solver.parts.line import work_line
from worksheet.solver.parts.shared import (
    Primed,
    all_about,
    earlier_scope,
    lead_in,
    line_name,
    spare_letters,
    supply_line,
)
from worksheet.solver.script import Script
from worksheet.solver.working import Working

_KEYS: dict[str, tuple[str, ...]] = {"x_code": (), "y_code": (), "lead": ()}


def _times(formula: str, factor: Fraction) -> str:
    if abs(factor) == 1:
        return formula if factor > 0 else f"-({formula})"
    return f"{in_full(factor)}*({formula})"


def _over(formula: str, divisor: Fraction) -> str:
    return _times(formula, 1 / divisor) if abs(divisor.numerator) == 1 else f"({formula})/({in_full(divisor)})"


def _plus(formula: str, amount: Fraction, of: str = "") -> str:
    term = _times(of, abs(amount)) if of else in_full(abs(amount))
    return f"{formula} {'+' if amount > 0 else '-'} {term}" if amount else formula


@dataclass(frozen=True)
class Code:
    """The coded value is (value − origin)/scale."""

    origin: Fraction = Fraction(0)
    scale: Fraction = Fraction(1)

    def coded(self, name: str) -> str:
        if self.scale < 0 and self.origin:
            return _over(f"{in_full(self.origin)} - ({name})", -self.scale)
        return _over(_plus(name, -self.origin), self.scale)

    def decoded(self, name: str) -> str:
        return _plus(in_full(self.origin), self.scale, name) if self.origin else _times(name, self.scale)

    def applied(self, values: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
        return tuple((value - self.origin) / self.scale for value in values)


@dataclass(frozen=True)
class Coding:
    x: Code
    y: Code
    data: Data
    w: Working

    @property
    def pair(self) -> str:
        return f"{math(self.w.symbol('x'))} and {math(self.w.symbol('y'))}"


def _coding(q: Script, part: PartSpec) -> Coding:
    """The question's one coding, which the first part to use it prints."""
    stated = {(each.x_code, each.y_code) for each in q.spec.parts} - {(None, None)}
    if len(stated) != 1:
        raise InputError(
            "a question has one coding. Give 'x_code', 'y_code' or both on one part: x_code = [50, 10] is (x − 50)/10."
        )
    x, y = (Code(*pair) if pair else Code() for pair in stated.pop())
    if not (x.scale and y.scale) or x == y == Code():
        raise InputError("this coding divides by 0 or changes nothing. Write it like x_code = [50, 10].")
    w = earlier_scope(q, "coded_")
    if w:
        lead_in(q, part)
    else:
        u, v = spare_letters(q)[:2]
        w = q.scope("coded_", Primed(q.course, q.x.letter if x == Code() else u, q.y.letter if y == Code() else v))
        codes = [(name, code) for name, code in (("x", x), ("y", y)) if code != Code()]
        rules = joined([math(f"{w.symbol(name)} = {q.w.formula(code.coded(name))}") for name, code in codes])
        lead_in(q, part, f"The data are coded using {rules}.")
    return Coding(x, y, Data(x.applied(q.data.x), y.applied(q.data.y)), w)


def _need(q: Script, coding: Coding, target: str, names: tuple[str, ...]) -> None:
    """Supply the coded summaries, unless the question shows the bare table for the student to code."""
    w = coding.w
    if w.has(target):
        raise InputError("an earlier part already gives or finds this for the coded data. Remove one of the two.")
    if w.can_find(target):
        return
    if q.spec.show == ("table",):
        w.give_data(coding.data)
        return
    truth = all_about(q, coding.data)
    values = q.supplied({name: truth.value(name) for name in names if not w.can_find(name)}, w)
    q.tell(f"[You may use {values}]", "centre")


@kind("coded-line", 8, "The line for the coded data", "Treat the coded variables as ordinary ones.", keys=_KEYS)
def coded_line(q: Script, part: PartSpec) -> None:
    coding = _coding(q, part)
    _need(q, coding, "a", ("n", "sum_x", "sum_y", "sxx", "sxy"))
    q.ask(f"Find the equation of {line_name(coding.w)}.")
    work_line(q, coding.w)


def _convert(q: Script, source: Working, target: Working, sides: dict[str, str], b: str, a: str) -> None:
    """Turn one line into the other. `sides` gives the source's variables in terms of the target's."""
    if target.has("b"):
        raise InputError("an earlier part already gives or finds the line that this one asks for. Remove one of them.")
    for name in ("a", "b"):
        target.link(f"old_{name}", source, name)
    right = rename(curve(source), lambda name: f"({sides[name]})" if name in sides else f"old_{name}")
    substituted = math(f"{target.formula(sides['y'])} = {target.formula(right)}")
    q.line(f"Putting the coding into {form(source)} gives {substituted}", "M1")
    q.line(f"Rearrange, and compare with {form(target)}:")
    target.define("b", b, role="converted_b")
    q.find("b", "A1ft", on=target, boxed=False)
    target.define("a", a, role="converted_a")
    q.claim(target.id("a"))
    target.work("a", marks={"a": "M1"})
    conclude(q, target)
    q.answer("a", on=target)
    q.ask(f"Find the equation of {line_name(target)}, in the form {form(target)}.")


def _rescaled(top: Fraction, bottom: Fraction) -> str:
    return _over(_times("old_b", top if bottom > 0 else -top), abs(bottom))


@kind(
    "decode-line",
    8,
    "Decoding the line",
    "Replace each coded variable by what it stands for, then rearrange.",
    keys=_KEYS,
)
def decode_line(q: Script, part: PartSpec) -> None:
    coding = _coding(q, part)
    x, y = coding.x, coding.y
    supply_line(q, coding.w, all_about(q, coding.data), q.course.figures + 1)
    sides = {"x": x.coded("x"), "y": y.coded("response")}
    _convert(q, coding.w, q.w, sides, _rescaled(y.scale, x.scale), _plus(y.decoded("old_a"), -x.origin, "b"))


@kind(
    "code-line",
    8,
    "Coding the line",
    "Write each original variable in terms of its coded one, put these into the line, then rearrange.",
    keys=_KEYS,
)
def code_line(q: Script, part: PartSpec) -> None:
    supply_line(q, q.w, q.truth, q.course.figures + 1)
    coding = _coding(q, part)
    x, y = coding.x, coding.y
    sides = {"x": x.decoded("x"), "y": y.decoded("response")}
    _convert(q, q.w, coding.w, sides, _rescaled(x.scale, y.scale), y.coded(_plus("old_a", x.origin, "old_b")))


@kind(
    "coded-correlation",
    8,
    "Correlation of the coded data",
    "Use the usual formula on the three coded sums of squares and products.",
    keys=_KEYS,
)
def coded_correlation(q: Script, part: PartSpec) -> None:
    coding = _coding(q, part)
    _need(q, coding, "r", ("sxx", "sxy", "syy"))
    q.claim("r")  # to print r for the original data would give this answer away
    q.ask(f"Calculate the {q.course.correlation_word} between {coding.pair}.")
    q.find("r", "M1 A1", on=coding.w, before={"table": "B1", "sxx": "M1", "sxy": "A1", "syy": "B1"})


@kind(
    "coding-effect",
    8,
    "Coding and the correlation",
    "Does a change of origin or of scale alter how close the points lie to a straight line?",
    keys=_KEYS,
)
def coding_effect(q: Script, part: PartSpec) -> None:
    coding, original = _coding(q, part), f"{q.x.symbol} and {q.y.symbol}"
    if coding.w.has("r"):
        source, target, pair = coding.w, q.w, original
    else:
        source, target, pair = q.w, coding.w, coding.pair
        if not q.w.has("r"):
            r = q.supplied({"r": q.truth.value("r")}, figures=q.course.figures)
            q.tell(f"The {q.course.correlation_word} between {original} is {r}.")
    if target.has("r"):
        raise InputError("both correlation coefficients are already known. Remove this part or an earlier one.")
    reverses = coding.x.scale * coding.y.scale < 0
    q.ask(f"Write down the {q.course.correlation_word} between {pair}, giving a reason.")
    target.link("old_r", source, "r")
    target.define("r", "-old_r" if reverses else "old_r", role="converted_r")
    q.find("r", "B1ft", on=target)
    q.comment(
        "Linear coding does not change the size of the coefficient, but this coding reverses the order of one "
        "variable, so the sign changes."
        if reverses
        else "Linear coding only shifts and rescales the axes, so it leaves the correlation coefficient unchanged.",
        "B1",
    )
