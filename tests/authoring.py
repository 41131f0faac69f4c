"""Question files as a teacher would write them, for tests."""

import json
from fractions import Fraction

from oracle import assert_sound

from worksheet.bank.catalogue import courses
from worksheet.bank.loading import read_question
from worksheet.generator.draw import draw_question

TOP = 'title = "Plants"\nintro = "A gardener measures {n} plants."'
X, Y = [1, 2, 3, 4, 5], [2, 4, 5, 4, 6]
"""Sxx 10, Sxy 8, Syy 8.8; y = 1.8 + 0.8x; residuals −0.6, 0.6, 0.8, −1, 0.2; RSS 2.4."""
REFERENCE = {"x": f"values = {X}", "y": f"values = {Y}"}
UNTIDY_X, UNTIDY_Y = [-3, 2, 7, 11, 12, 19, 23], [41.5, 30.2, 33.9, 21.4, 26.8, 9.1, 12.7]


def _part_keys(part):
    if isinstance(part, dict):
        return ";".join(f"{key} = {json.dumps(each)}" for key, each in part.items())
    kind, _, keys = part.partition(";")
    return f'kind = "{kind}";{keys}'


def file_text(*parts, x="range = [1, 20]", y="range = [10, 90]", data="", top=""):
    """Each part is a table of keys, or its kind and then any other keys. A semicolon stands for a new line."""
    tables = [f"format = 1;{TOP};{top}", f'[x];name = "age";{x}', f'[y];name = "height";{y}', f"[data];{data}"]
    tables += [f"[[parts]];{_part_keys(part)}" for part in parts or ("line",)]
    return "\n".join(tables).replace(";", "\n")


def drawn(text, course="edexcel-fs2", numbers="tidy", seed="1"):
    return draw_question(read_question(text, "mine.toml"), courses()[course], numbers, seed)


def written(*parts, x=X, y=Y, show=("table",), course="university"):
    """A question on fixed data, checked by the oracle."""
    question = drawn(file_text(*parts, x=f"values = {x}", y=f"values = {y}", top=f"show = {json.dumps(show)}"), course)
    assert_sound(question)
    return question


def value(question, name):
    return Fraction(question.quantities[name].value)


def exactly(numbers):
    return [Fraction(str(each)) for each in numbers]
