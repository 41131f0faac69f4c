from fractions import Fraction

import pytest

from worksheet.model.spec import Variable
from worksheet.solver.plots import axis
from worksheet.solver.tables import table
from worksheet.solver.words import Named


def named(**keys):
    return Named(Variable("thing", **keys), "x")


@pytest.mark.parametrize(
    ("keys", "value", "words"),
    [
        ({"unit": "hours", "unit_one": "hour"}, "1", "1 hour"),
        ({"unit": "m"}, "8.7825", "about 8.78 m"),
        ({"unit": "%"}, "55.4", "55.4%"),
        ({"unit": "£"}, "-14.8", "−£14.80"),
        ({"unit": "£"}, "14.826", "about £14.83"),
        ({"unit": "£"}, "285.86", "about £286"),
        ({"counted": True}, "52.4", "about 52"),
    ],
)
def test_amounts_read_as_people_say_them(keys, value, words):
    assert named(**keys).spoken(Fraction(value), 3).replace("\u00a0", " ") == words


def test_a_change_in_a_percentage_is_in_points():
    assert named(unit="%").change("1") == "1\u00a0percentage point"


@pytest.mark.parametrize(("unit", "cells"), [("£", ["4.00", "6.50"]), ("kg", ["4.0", "6.5"])])
def test_measurements_share_their_decimal_places(unit, cells):
    assert named(unit=unit).recorded([Fraction(4), Fraction("6.5")]) == cells


@pytest.mark.parametrize("ends", [("1", "12"), ("-8.4", "15"), ("0.003", "0.047"), ("1993", "2012"), ("3", "3")])
def test_an_axis_covers_its_values_in_round_steps(ends):
    ticks = [Fraction(each) for each in axis("x", [Fraction(each) for each in ends], 8).ticks]
    assert ticks[0] < Fraction(ends[0]) and Fraction(ends[1]) < ticks[-1] and len(ticks) <= 9
    assert str(float(ticks[1] - ticks[0])).strip("0.") in ("1", "2", "5")


def test_a_table_too_wide_for_the_page_runs_down_it():
    assert len(table([("x", ["1"] * 12), ("y", ["2"] * 12)]).rows) == 2
    assert len(table([("x", ["123456.789"] * 12), ("y", ["2"] * 12)]).rows) == 13
