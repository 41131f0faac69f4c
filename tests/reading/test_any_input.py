"""Whatever comes in, a reader gives a result or an InputError. What was written properly comes back unchanged."""

from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from worksheet.errors import InputError
from worksheet.model.text import clean
from worksheet.reading.data.points import read_points
from worksheet.reading.students.roster import read_roster
from worksheet.reading.typed.equation import read_line
from worksheet.reading.typed.numbers import read_number, read_numbers

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

PIECES = [
    *'0127.,;|\t\n\n  "#()[]=+-−*/^×½²exy%\0\r\ufdd2\ud800',
    *("1,234", "1.5", "10^", "1,2\n", "3 4\n", "(1,2)", "Total", "Name", "ID", "Surname", "sep=", "a@b", "x,y\n"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(max_size=30)
decimals = st.builds(
    lambda digits, places: Decimal(digits).scaleb(-places), st.integers(-99999, 99999), st.integers(0, 2)
)


@seeded
@given(texts)
def test_any_answer(text: str) -> None:
    for read in (read_number, read_numbers, read_line):
        with suppress(InputError):
            read(text)


@seeded
@given(texts | st.binary(max_size=60) | st.binary(max_size=60).map(b"PK\x03\x04".__add__), st.none() | texts)
def test_any_table(source: str | bytes, x: str | None) -> None:
    with suppress(InputError):
        points = read_points(source, x)
        assert len(points.x) == len(points.y) > 0
        assert all(text == clean(text) for text in (*points.notes, points.x_column.name, points.y_column.unit))
    with suppress(InputError):
        assert all(student.name == clean(student.name) != "" for student in read_roster(source))


@seeded
@given(
    st.lists(st.tuples(decimals, decimals), min_size=3, max_size=4),
    st.sampled_from([",.", ";.", ";,", "\t.", "\t,", " .", " ,"]),
    st.booleans(),
    st.booleans(),
)
def test_tables_come_back(pairs: list[tuple[Decimal, Decimal]], style: str, headed: bool, across: bool) -> None:
    separator, mark = style[0], style[1]
    rows = [("t", "d")] * headed + [tuple(str(value).replace(".", mark) for value in pair) for pair in pairs]
    points = read_points("\n".join(map(separator.join, zip(*rows, strict=True) if across else rows)))
    assert list(zip(points.x, points.y, strict=True)) == [tuple(map(Fraction, pair)) for pair in pairs]


@seeded
@given(decimals, decimals)
def test_lines_come_back(a: Decimal, b: Decimal) -> None:
    for text in (f"y = {a} + {b}x", f"{b}x{a:+}"):
        assert [typed.value for typed in read_line(text)] == [Fraction(a), Fraction(b)]
