"""Questions as a teacher would write them, on fixed data, for testing one kind of part at a time."""

import json
from fractions import Fraction

from oracle import assert_sound

from worksheet.bank.catalogue import course_named
from worksheet.bank.loading import read_question
from worksheet.generator.draw import draw_question

X, Y = [1, 2, 3, 4, 5], [2, 4, 5, 4, 6]
UNTIDY_X, UNTIDY_Y = [-3, 2, 7, 11, 12, 19, 23], [41.5, 30.2, 33.9, 21.4, 26.8, 9.1, 12.7]


def written(*parts, x=X, y=Y, show=("table",), course="university"):
    """Each part is a kind, or a table of keys."""
    lines = ["format = 1", 'title = "Plants"', 'intro = "Plants are measured."', f"show = {json.dumps(show)}"]
    lines += ["[x]", 'name = "age"', f"values = {x}", "[y]", 'name = "height"', f"values = {y}"]
    for part in parts:
        keys = {"kind": part} if isinstance(part, str) else part
        lines += ["[[parts]]", *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
    question = draw_question(read_question("\n".join(lines), "plants.toml"), course_named(course), "tidy", "1")
    assert_sound(question)
    return question


def value(question, name):
    return Fraction(question.quantities[name].value)


def exactly(numbers):
    return [Fraction(str(each)) for each in numbers]
