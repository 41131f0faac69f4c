"""Rounding and writing numbers: half away from zero, on exact values, keeping trailing zeros."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache


class Approx(Fraction):
    """An irrational value, or one that rests on an irrational value, held to about 50 significant figures."""

    __slots__ = ()


TRUSTED_FIGURES = 30
"""How many figures of an `Approx` are relied on. The rest absorb the error of the arithmetic."""


def _digits(whole: int) -> str:
    return str(abs(whole) if whole.bit_length() < 2000 else Decimal(abs(whole)))  # str refuses a very long int


def magnitude(value: Fraction) -> int:
    """The power of ten of the first significant figure: 2 for 419.5, −1 for 0.49, and 0 for zero."""
    top, bottom = abs(value.numerator), value.denominator
    if not top:
        return 0
    guess = len(_digits(top)) - len(_digits(bottom))
    return guess - bool(top < bottom * 10**guess if guess >= 0 else top * 10**-guess < bottom)


def _in_place(top: int, bottom: int, places: int) -> tuple[int, int]:
    return (top * 10**places, bottom) if places >= 0 else (top, bottom * 10**-places)


def _units(value: Fraction, places: int) -> int:
    """The value as a whole number of units in the given decimal place."""
    top, bottom = abs(value.numerator), value.denominator
    if type(value) is Approx:  # 2.4999… that stands for 2.5 must round as 2.5 does
        top, bottom = top * (10**40 + 1), bottom * 10**40
    top, bottom = _in_place(top, bottom, places)
    units = (2 * top + bottom) // (2 * bottom)
    return -units if value.numerator < 0 else units


def round_places(value: Fraction, places: int) -> Fraction:
    units = _units(value, places)
    return Fraction(units, 10**places) if places >= 0 else Fraction(units * 10**-places)


def places_for(value: Fraction, figures: int) -> int:
    """The decimal place of the last of so many significant figures. For 9.996 to 3 it is 1, as that prints 10.0."""
    places = figures - 1 - magnitude(value)
    return places - bool(abs(_units(value, places)) == 10**figures)


def round_figures(value: Fraction, figures: int) -> Fraction:
    return round_places(value, places_for(value, figures))


def _decimal(units: int, places: int) -> str:
    sign, digits = "-" * (units < 0), _digits(units)
    if places <= 0:
        return sign + digits + "0" * (-places if units else 0)
    digits = digits.rjust(places + 1, "0")
    return f"{sign}{digits[:-places]}.{digits[-places:]}"


def to_places(value: Fraction, places: int) -> str:
    return _decimal(_units(value, places), places)


def to_figures(value: Fraction, figures: int) -> str:
    return to_places(value, places_for(value, figures)) if value else "0"


@lru_cache(maxsize=1024)
def _to_power_of_ten(denominator: int) -> tuple[int, int] | None:
    """The least power of ten that the denominator divides, and how many times."""
    twos = (denominator & -denominator).bit_length() - 1
    rest, fives = denominator >> twos, 0
    while rest % 5 == 0:
        rest //= 5
        fives += 1
    places = max(twos, fives)
    return (places, 10**places // denominator) if rest == 1 else None


def _as_decimal(value: Fraction) -> tuple[int, int] | None:
    """The value's digits and its number of decimal places, if it ends."""
    top, bottom = value.as_integer_ratio()
    scale = None if top and type(value) is Approx else _to_power_of_ten(bottom)
    return scale and (top * scale[1], scale[0])


def exact_places(value: Fraction) -> int | None:
    """How many decimal places write the value in full, or None if no number of them does."""
    decimal = _as_decimal(value)
    return decimal and decimal[1]


def exact_figures(value: Fraction) -> int | None:
    """How many significant figures write the value in full, or None if no number of them does."""
    decimal = _as_decimal(value)
    return decimal and len(_digits(decimal[0]).rstrip("0"))


def fits_figures(value: Fraction, figures: int) -> bool:
    needed = exact_figures(value)
    return needed is not None and needed <= figures


def fits_places(value: Fraction, places: int) -> bool:
    return type(value) is not Approx and 10**places % value.denominator == 0


def in_full(value: Fraction) -> str:
    """A decimal if one is exact, otherwise a fraction; an irrational value to its trusted figures."""
    if decimal := _as_decimal(value):
        return _decimal(*decimal)
    if type(value) is Approx:
        return to_figures(value, TRUSTED_FIGURES)
    return f"{'-' * (value < 0)}{_digits(value.numerator)}/{_digits(value.denominator)}"


def briefly(value: Fraction, figures: int) -> str:
    """In full if that takes no more than so many significant figures, otherwise rounded to them."""
    return in_full(value) if fits_figures(value, figures) else to_figures(value, figures)


def near_tie(value: Fraction, places: int) -> bool:
    """Whether the value is within a fiftieth of a unit of half way, where fair working could round either way."""
    top, bottom = _in_place(value.numerator, value.denominator, places)
    return 25 * abs(2 * (top % bottom) - bottom) <= bottom
