"""Question files as a teacher would write them, for tests."""

from worksheet.bank.catalogue import courses
from worksheet.bank.loading import read_question
from worksheet.generator.draw import draw_question

TOP = 'title = "Plants"\nintro = "A gardener measures {n} plants."'
REFERENCE = {"x": "values = [1, 2, 3, 4, 5]", "y": "values = [2, 4, 5, 4, 6]"}
"""Sxx 10, Sxy 8, Syy 8.8; y = 1.8 + 0.8x; residuals −0.6, 0.6, 0.8, −1, 0.2; RSS 2.4."""


def file_text(*parts, x="range = [1, 20]", y="range = [10, 90]", data="", top=""):
    """Each part is its kind, then any other keys. A semicolon stands for a new line."""
    tables = [f"format = 1;{TOP};{top}", f'[x];name = "age";{x}', f'[y];name = "height";{y}', f"[data];{data}"]
    for part in parts or ("line",):
        kind, _, keys = part.partition(";")
        tables.append(f'[[parts]];kind = "{kind}";{keys}')
    return "\n".join(tables).replace(";", "\n")


def drawn(text, course="edexcel-fs2", numbers="tidy", seed="1"):
    return draw_question(read_question(text, "mine.toml"), courses()[course], numbers, seed)
