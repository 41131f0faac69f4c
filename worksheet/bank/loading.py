"""Reading question files. Every error names the file, the key and the remedy."""

import tomllib
from collections.abc import Sequence
from dataclasses import fields, replace
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from worksheet import limits
from worksheet.bank.rules import checked
from worksheet.errors import InputError, suggest
from worksheet.model.spec import DataSpec, PartSpec, QuestionSpec, Variable
from worksheet.model.text import clean
from worksheet.reading.grid import decode, read_source
from worksheet.resources import QUESTION_BANK

FORMAT = 1

_RANGES = {"range", "limits", "points", "gradient", "intercept", "at", "coefficients"}
_NUMBERS = {"step", "per", "values", "level", "x_code", "y_code"}
_TABLES = {"x": Variable, "y": Variable, "data": DataSpec, "parts": PartSpec}
_SPEC = TypeAdapter(QuestionSpec)


def _key(path: Sequence[str | int]) -> str:
    return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")


def _number(value: Any, path: Sequence[str | int]) -> Any:
    if isinstance(value, list):
        return [_number(each, path) for each in value]
    if isinstance(value, bool) or not isinstance(value, int | Decimal) or not Decimal(value).is_finite():
        raise InputError(f"{_key(path)}: '{value}' is not a number. Write it without quotes, such as 2.5.")
    if len(Decimal(value).as_tuple().digits) > 12 or abs(Decimal(value).adjusted()) > 11:
        raise InputError(f"{_key(path)}: {value:.6g} is too long, too large or too small. Use at most 12 digits.")
    return Fraction(value)


def _range(value: Any, path: Sequence[str | int]) -> list[Any]:
    ends = _number(value if isinstance(value, list) else [value, value], path)
    if len(ends) != 2 or any(isinstance(end, list) for end in ends):
        raise InputError(f"{_key(path)} must be one number, or two in brackets. Write it like [5, 30].")
    return sorted(ends)


def _prepared(value: Any, path: tuple[str | int, ...] = ()) -> Any:
    """Text cleaned, numbers exact, and a lone number widened to a range."""
    key = path[-1] if path else ""
    if key == "coefficients" and isinstance(value, list):
        return [_range(each, path) for each in value]
    if key in _RANGES:
        return _range(value, path)
    if key in _NUMBERS:
        return _number(value, path)
    if isinstance(value, dict):
        return {name: _prepared(each, (*path, name)) for name, each in value.items()}
    if key in ("topics", "show") and isinstance(value, str):
        value = [value]
    if isinstance(value, list):
        return [_prepared(each, (*path, position)) for position, each in enumerate(value)]
    return clean(value) if isinstance(value, str) else value


def _explained(error: ValidationError) -> str:
    first = min(error.errors(), key=lambda each: each["type"] != "unexpected_keyword_argument")
    path, key = first["loc"], _key(first["loc"])
    if first["type"] == "unexpected_keyword_argument":
        table = _TABLES.get(str(path[0]), QuestionSpec) if len(path) > 1 else QuestionSpec
        return f"{key} is not a key here. {suggest(str(path[-1]), (field.name for field in fields(table)))}"
    if first["type"] == "missing":
        return f"{key} is missing. Add a line for it."
    if first["type"] == "dataclass_type":
        return f"{key} must be a table. Start it with a line such as [x], or [[parts]] for a part."
    demand = first["msg"].replace("Input should", "it should").replace("Tuple", "the list").replace("tuple", "list")
    return f"{key} cannot be used: {demand[0].lower()}{demand[1:]}. Correct its value."


def read_question(text: str, name: str) -> QuestionSpec:
    """`name` is the file's, for messages and for the question's id."""
    try:
        try:
            raw = tomllib.loads(text, parse_float=Decimal)
        except (ValueError, ArithmeticError, RecursionError) as error:
            curly = ' Replace curly quotes around text with straight ones (").' * ("“" in text or "”" in text)
            raise InputError(f"this is not valid TOML: {error}. Correct that line.{curly}") from None
        if raw.get("format") != FORMAT:
            found = f"is {raw['format']}, which this release does not know" if "format" in raw else "is missing"
            raise InputError(f"format {found}. Make the first line: format = {FORMAT}")
        try:
            spec = _SPEC.validate_python(_prepared(raw))
        except ValidationError as error:
            raise InputError(_explained(error)) from None
        identifier = spec.id or clean(Path(name).stem)
        spec = replace(spec, id=identifier, context=spec.context or identifier, source=name)
        return checked(spec, [set(part) for part in raw["parts"]])
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def load_question(path: Path) -> QuestionSpec:
    source = read_source(path)
    if len(source) > limits.QUESTION_FILE_BYTES:
        raise InputError(f"{path} is over {limits.QUESTION_FILE_BYTES:,} bytes. Keep one question to a file.")
    if (text := decode(source)) is None:
        raise InputError(f"{path} is not plain text. Save it from a text editor, as UTF-8.")
    return read_question(text, str(path))


@cache
def bank() -> dict[str, QuestionSpec]:
    """The questions that come with the package, by id."""
    specs = (read_question(path.read_text("utf-8"), path.name) for path in sorted(QUESTION_BANK.rglob("*.toml")))
    return {spec.id: replace(spec, source="") for spec in specs}
