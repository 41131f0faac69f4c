from worksheet.model.text import frac, math, sup
from worksheet.render.markup import html


def test_only_brackets_around_a_fraction_are_stretched():
    written = html(math(f"(1 + (2 − {frac('(3)', '4')}){sup('2')}) + (5)"))
    assert written.count('class="bracket"') == 4
    assert "(3)" in written and "(5)" in written and '<sup class="high">2</sup>' in written


def test_a_line_never_breaks_between_a_symbol_and_its_first_relation():
    written = html(math("Q = 100000 + 200000 = 300000 ≈ 300000.0"))
    assert written.startswith("Q\u00a0=") and "\u2005≈" in written
