"""Sparing WeasyPrint the work that it would repeat for every book of a class set.

The books share a hundred or so styles and a few thousand pieces of text. WeasyPrint computes each style again for each
document, and has Pango shape each text again every time it is measured or drawn. While `shortcuts` is in force, some of
its internal functions remember their results. That ties this module to one major version, which pyproject.toml pins,
and a test holds a PDF's content to be exactly the same with and without it. It is not used with a teacher's stylesheet,
which could justify text or cut it short.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import SimpleNamespace
from typing import Any
from xml.etree import ElementTree

import pydyf
from cssselect2 import ElementWrapper
from weasyprint import HTML
from weasyprint.css import StyleFor
from weasyprint.draw import text as drawn_text
from weasyprint.formatting_structure.boxes import ParentBox
from weasyprint.layout import absolute, block, inline, percent, preferred, table
from weasyprint.text import line_break

from worksheet.render.pdf.glyphs import draw_remembering

_MOST_KEPT = 4000
_lines: dict[tuple[object, ...], tuple[Any, ...]] = {}
_split_first_line, _strut, _resolve_percentages = (
    line_break.split_first_line,
    line_break.strut,
    percent.resolve_percentages,
)
_styles: dict[tuple[object, ...], Any] = {}
_set_computed_styles = StyleFor.set_computed_styles

_SIDES = ("top", "right", "bottom", "left")
_BORDERS = tuple(f"border_{side}_width" for side in _SIDES)
_SIZES = (
    *(f"{kind}_{side}" for kind in ("margin", "padding") for side in _SIDES),
    *(f"{bound}{axis}" for bound in ("", "min_", "max_") for axis in ("width", "height")),
)


class WellFormedHTML(HTML):  # type: ignore[misc]
    """Our templates write well-formed XML and style every element they use, so need no forgiving parser or defaults."""

    def __init__(self, string: str, url_fetcher: Any) -> None:
        super().__init__(string="", url_fetcher=url_fetcher)
        self.etree_element = ElementTree.fromstring(string)
        self.wrapper_element = ElementWrapper.from_html_root(self.etree_element)

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        return []


def _shared_style(
    styles: Any, element: Any, parent: Any, root: Any = None, pseudo_type: Any = None, **more: Any
) -> None:
    # Identities are safe as keys, since the remembered style keeps its parent and its declarations alive.
    computed, declared = styles.get_computed_styles(), styles.get_cascaded_styles().get((element, pseudo_type), {})
    # The language comes from an attribute, not a stylesheet, so it is a new object in each document.
    values = ((name, value if name == "lang" else id(value)) for name, (value, _) in declared.items())
    key = (id(computed.get((parent, None))), pseudo_type, *values)
    if key not in _styles:
        _set_computed_styles(styles, element, parent, root, pseudo_type, **more)
    computed[element, pseudo_type] = _styles.setdefault(key, computed.get((element, pseudo_type)))


class _KeptLayout(line_break.Layout):  # type: ignore[misc]
    """Shaped when it is first drawn, and then kept."""

    def reactivate(self, style: Any) -> None:
        if not hasattr(self, "layout"):
            super().reactivate(style)

    def deactivate(self) -> None:
        pass


def _type_of(style: Any) -> str:
    """All that decides how a text is set."""
    if "worksheet_type" not in vars(style):
        more = (style[key] for key in ("white_space", "direction", "overflow_wrap", "letter_spacing", "word_spacing"))
        style.worksheet_type = f"{line_break._font_style_cache_key(style, include_size=True)}{tuple(more)}"
    return style.worksheet_type  # type: ignore[no-any-return]


def _remembered(text: str, style: Any, context: Any, width: float | None, *how: object) -> tuple[Any, ...]:
    key = (text, _type_of(style), width, how)
    line = _lines.pop(key, None)
    if line is None:
        line = _split_first_line(text, style, context, width, 0, *how)
        line[0].__class__ = _KeptLayout
        if len(_lines) >= _MOST_KEPT:
            del _lines[next(iter(_lines))]
    _lines[key] = line  # last, as the most recently used
    return line


def _first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> tuple[Any, ...]:
    whole = _remembered(text, style, context, None)
    _, _, resume_at, width, _, _ = whole
    if max_width is None or style["white_space"] == "nowrap" or (resume_at is None and width <= max_width):
        return whole
    return _remembered(text, style, context, max_width, is_line_start, minimum)


def _line_height(style: Any) -> Any:
    if "worksheet_strut" not in vars(style):
        style.worksheet_strut = _strut(style)
    return style.worksheet_strut


def _sizes(box: Any, containing_block: Any) -> None:
    style = box.style
    key = containing_block if isinstance(containing_block, tuple) else (containing_block.width, containing_block.height)
    known = vars(style).setdefault("worksheet_sizes", {})
    collapsed = style["border_collapse"] == "collapse"
    if key in known and (not collapsed or all(hasattr(box, name) for name in _BORDERS)):
        vars(box).update(known[key])
        return
    _resolve_percentages(box, containing_block)
    if style["box_sizing"] == "content-box":  # collapsed borders differ from cell to cell, so are not remembered
        known[key] = {name: getattr(box, name) for name in _SIZES + _BORDERS * (not collapsed)}


_REPLACEMENTS = (
    (StyleFor, "set_computed_styles", _shared_style),
    *((module, "split_first_line", _first_line) for module in (line_break, inline, preferred)),
    (inline, "strut", _line_height),
    (inline, "can_break_text", lru_cache(_MOST_KEPT)(line_break.can_break_text)),
    (drawn_text, "draw_first_line", draw_remembering),
    # Its usual level 9 takes a twentieth of the whole run, to save a few kilobytes.
    (pydyf, "zlib", SimpleNamespace(compress=zlib.compress, compressobj=lambda level: zlib.compressobj(4))),
    (ParentBox, "page_values", lambda box: ("", "")),  # no page is named
    *((module, "resolve_percentages", _sizes) for module in (absolute, block, inline, table)),
)


@contextmanager
def shortcuts() -> Iterator[None]:
    originals = [(module, name, getattr(module, name)) for module, name, _ in _REPLACEMENTS]
    try:
        for module, name, replacement in _REPLACEMENTS:
            setattr(module, name, replacement)
        yield
    finally:
        for module, name, original in originals:
            setattr(module, name, original)
