"""What a question file must satisfy beyond the types of its keys."""

from dataclasses import replace
from fractions import Fraction

from worksheet.errors import InputError, suggest
from worksheet.maths.models import MODELS
from worksheet.maths.rounding import exact_places
from worksheet.model.spec import QuestionSpec, Range
from worksheet.reading.equation import read_line
from worksheet.solver.parts import KINDS

_RESERVED = "abenrsS"
"""Letters that the working uses for something else."""
_POINTS = Range(Fraction(3), Fraction(12))
_MOST_STEPS = 10**6


def _need(condition: object, message: str) -> None:
    if not condition:
        raise InputError(message)


def _check_variables(spec: QuestionSpec) -> None:
    for key, variable in (("x", spec.x), ("y", spec.y)):
        letter = variable.letter or key
        _need(variable.name, f"{key}.name is missing. Add a table [{key}] that names the variable.")
        _need(
            len(letter) == 1 and letter.isascii() and letter.isalpha() and letter not in _RESERVED,
            f"{key}.letter cannot be '{letter}'. Use one letter other than {', '.join(_RESERVED)}.",
        )
        for name, value in (("step", variable.step), ("per", variable.per)):
            _need(value > 0, f"{key}.{name} must be above zero. Write it like 1 or 0.1.")
        _need(not (variable.values and variable.range), f"{key} has both 'values' and 'range'. Remove one of them.")
    _need((spec.x.letter or "x") != (spec.y.letter or "y"), "x.letter and y.letter are the same. Change one of them.")


def _with_wanted_line(spec: QuestionSpec) -> QuestionSpec:
    if not spec.data.line:
        return spec
    _need(spec.x.range, "data.line needs x.range. Add it under [x], like range = [1, 12].")
    assert spec.x.range
    letters = [(spec.x.letter or "x", spec.y.letter or "y"), ("x", "y")]
    try:
        a, b = (typed.value for typed in read_line(spec.data.line, *letters[letters[0][0] not in spec.data.line]))
    except InputError as error:
        raise InputError(f"data.line: {error}") from None
    _need(
        b and None not in (exact_places(a), exact_places(b)),
        "data.line needs decimal coefficients and a gradient that is not 0. Write it like y = 3 + 2x.",
    )
    low, high = sorted(a + b * x for x in spec.x.range)
    room = (high - low) * 2
    heights = spec.y.range or Range(low - room if low < 0 else Fraction(0), high + room)
    data = replace(spec.data, intercept=Range(a, a), gradient=Range(b, b))
    return replace(spec, data=data, y=replace(spec.y, range=heights))


def _check_generated(spec: QuestionSpec) -> None:
    data, model = spec.data, MODELS[spec.data.model]
    whole = all(end.denominator == 1 and _POINTS.holds(end) for end in data.points)
    _need(whole, "data.points must be whole numbers from 3 to 12. Write it like [6, 9].")
    fewest = max(len(model.coefficients) + 1, 8 if data.story == "outlier" else 3)
    _need(data.points.low >= fewest, f"data.points must be at least {fewest} for this model and story. Raise it.")
    for key, variable, wanted in (("x", spec.x, data.points.high), ("y", spec.y, 5)):
        _need(variable.range, f"{key}.range is missing. Add range = [low, high], or give your own 'values'.")
        assert variable.range
        _need(
            variable.range.high - variable.range.low <= variable.step * _MOST_STEPS,
            f"{key}.step is too fine for {key}.range. Make it larger.",
        )
        steps = len(variable.range.multiples(variable.step))
        _need(
            steps >= wanted,
            f"{key}.range holds only {steps} multiples of {key}.step, and {wanted} are needed. Widen the range, make the step smaller or ask for fewer data.points.",
        )
    if model.name in ("line", "origin"):
        _need(
            not data.gradient or data.gradient.low * data.gradient.high > 0,
            "data.gradient must not include 0. Give two numbers of the same sign.",
        )
    else:
        names = "a and b" if len(model.coefficients) == 2 else "the coefficients from the constant up"
        _need(
            len(data.coefficients) == len(model.coefficients),
            f"data.coefficients must list {len(model.coefficients)} ranges, for {names}. Write it like [[2, 5], [1.1, 1.4]].",
        )


def _check_parts(spec: QuestionSpec, keys: list[set[str]]) -> None:
    for position, (part, used) in enumerate(zip(spec.parts, keys, strict=True), 1):
        at = f"parts[{position}]"
        _need(
            part.kind in KINDS,
            f"{at}.kind '{part.kind}' does not exist. {suggest(part.kind, KINDS) if part.kind not in KINDS else ''}",
        )
        kind = KINDS[part.kind]
        for key in sorted(used - {"kind", "hint"}):
            _need(key in kind.keys, f"{at}.{key} does not apply to a part of kind '{part.kind}'. Remove it.")
            choices = kind.keys[key]
            _need(not choices or getattr(part, key) in choices, f"{at}.{key} must be one of: {', '.join(choices)}.")
        _need(spec.has_data or not kind.needs_data, f"{at} ({part.kind}) needs data. Add the tables [x] and [y].")
        _need(
            kind.suits(spec.data.model),
            f"{at} ({part.kind}) does not suit data.model '{spec.data.model}'. Change one of them.",
        )
        _need(
            "table" in spec.show or not kind.needs_table, f"{at} ({part.kind}) needs the data. Add \"table\" to 'show'."
        )


def checked(spec: QuestionSpec, part_keys: list[set[str]]) -> QuestionSpec:
    """The specification with any wanted line turned into ranges."""
    _need(spec.data.model in MODELS, f"data.model '{spec.data.model}' does not exist. Use one of: {', '.join(MODELS)}.")
    _check_parts(spec, part_keys)
    if not (spec.x.name or spec.y.name):
        return spec
    _check_variables(spec)
    if spec.x.values or spec.y.values:
        counts = len(spec.x.values), len(spec.y.values)
        _need(
            counts[0] == counts[1],
            f"x.values has {counts[0]} numbers and y.values has {counts[1]}. Give one y for each x.",
        )
        _need(counts[0] >= 3, "x.values has fewer than 3 numbers. Give at least 3 points.")
        return spec
    spec = _with_wanted_line(spec)
    _check_generated(spec)
    return spec
