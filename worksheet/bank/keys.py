"""From parsed TOML to the types of a specification: exact numbers, ranges, clean text and the short forms."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from worksheet.errors import InputError
from worksheet.model.text import clean

KeyPath = Sequence[str | int]

_RANGES = {"range", "limits", "points", "gradient", "intercept", "at"}
_NUMBERS = {"step", "per", "level"}
_LISTS_OF_NUMBERS = {"values", "x_code", "y_code", "point"}
_LISTS_OF_WORDS = {"topics", "show"}
_MOST_DIGITS = 12
_DEEPEST = 4


def dotted(path: KeyPath) -> str:
    """A key as messages name it: x.range, or parts[2].kind for the second part's."""
    return clean("".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path).lstrip("."))


def given_keys(raw: Any, path: KeyPath = ()) -> Iterator[str]:
    """Every key that the file sets, dotted."""
    for step, value in raw.items() if isinstance(raw, dict) else enumerate(raw) if isinstance(raw, list) else ():
        yield dotted((*path, step))
        yield from given_keys(value, (*path, step))


def _number(value: Any, path: KeyPath, example: str) -> Fraction:
    if isinstance(value, bool) or not isinstance(value, int | Decimal) or not Decimal(value).is_finite():
        found = f"has the text '{clean(value)[:40]}'" if isinstance(value, str) else "has something else"
        raise InputError(f"{dotted(path)} {found} where a number belongs. Write it like {example}, with no quotes.")
    exact = Decimal(value)
    if len(exact.as_tuple().digits) > _MOST_DIGITS or abs(exact.adjusted()) >= _MOST_DIGITS:
        raise InputError(f"{dotted(path)} has a number too long, large or small. Use at most {_MOST_DIGITS} digits.")
    return Fraction(value)


def _range(value: Any, path: KeyPath) -> list[Fraction]:
    ends = value if isinstance(value, list) else [value, value]
    if len(ends) != 2:
        raise InputError(f"{dotted(path)} must be one number, or two in brackets. Write it like [5, 30].")
    return sorted(_number(end, path, "[5, 30]") for end in ends)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _part(value: Any) -> Any:
    """A part may be just its kind, and one with words of its own need not say that it is text."""
    if isinstance(value, str):
        return {"kind": value}
    return {"kind": "text"} | value if isinstance(value, dict) and {"ask", "answer"} & set(value) else value


def prepared(value: Any, path: KeyPath = ()) -> Any:
    key = path[-1] if path else ""
    if len(path) > _DEEPEST:
        raise InputError(f"{dotted(path)} is nested too deeply. Remove it.")
    if key == "coefficients":
        return [_range(each, path) for each in _listed(value)]
    if key in _RANGES:
        return _range(value, path)
    if key in _NUMBERS:
        return _number(value, path, "2.5")
    if key in _LISTS_OF_NUMBERS:
        return [_number(each, path, "[2, 4.5]") for each in _listed(value)]
    if key in _LISTS_OF_WORDS:
        value = _listed(value)
    elif key == "parts":
        value = [_part(each) for each in _listed(value)]
    if isinstance(value, dict):
        return {name: prepared(each, (*path, name)) for name, each in value.items()}
    if isinstance(value, list):
        return [prepared(each, (*path, position)) for position, each in enumerate(value)]
    return clean(value) if isinstance(value, str) else value
