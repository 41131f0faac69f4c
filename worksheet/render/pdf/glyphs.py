"""Drawing a text that was drawn before by repeating its PDF operators. It is one of the `shortcuts`."""

from functools import partialmethod
from typing import Any, NamedTuple

from weasyprint.draw.text import draw_first_line


class _Glyphs(NamedTuple):
    """What one text needs a document's copy of one font to hold."""

    pango_font: Any
    widths: dict[int, int]
    characters: dict[int, str]


class _Tape:
    """Stands in for a page while a text is drawn on it, and notes the glyphs and operators."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self._fonts: dict[Any, tuple[Any, dict[int, str]]] = {}
        self.calls: list[tuple[str, tuple[Any, ...]]] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def add_font(self, pango_font: Any) -> Any:
        font, size = self._stream.add_font(pango_font)
        if font not in self._fonts:  # an empty map gathers the glyphs of this text alone
            self._fonts[font], font.to_unicode = (pango_font, font.to_unicode), {}
        return font, size

    def _pass_on(self, name: str, *arguments: Any) -> None:
        self.calls.append((name, arguments))
        getattr(self._stream, name)(*arguments)

    set_font_size = partialmethod(_pass_on, "set_font_size")
    set_text_rise = partialmethod(_pass_on, "set_text_rise")
    show_text = partialmethod(_pass_on, "show_text")

    def finish(self) -> list[_Glyphs] | None:
        """Give the fonts their maps back. A missing glyph must be reported every time, so then nothing is kept."""
        needs = []
        for font, (pango_font, earlier) in self._fonts.items():
            used, font.to_unicode = font.to_unicode, earlier
            needs.append(_Glyphs(pango_font, {glyph: font.widths[glyph] for glyph in used}, used))
            _supply(font, needs[-1])
        return None if any(font.bitmap or 0 in font.widths for font in self._fonts) else needs


def _supply(font: Any, glyphs: _Glyphs) -> bool:
    """Add the glyphs to the font, unless it has measured one differently."""
    if glyphs.widths.items() <= font.widths.items() and glyphs.characters.keys() <= font.to_unicode.keys():
        return True
    if any(font.widths.get(glyph, width) != width for glyph, width in glyphs.widths.items()):
        return False
    font.widths.update(glyphs.widths)
    for glyph, characters in glyphs.characters.items():
        font.to_unicode.setdefault(glyph, characters)
    return True


def draw_remembering(stream: Any, box: Any, overflow: str, ellipsis: str, matrix: Any) -> list[Any]:
    """Returns the emoji, which are drawn afterwards as pictures."""
    needs, calls = getattr(box.pango_layout, "drawn", ((), ()))
    if calls and all(_supply(stream.add_font(each.pango_font)[0], each) for each in needs):
        stream.set_text_matrix(*matrix.values)
        for name, arguments in calls:
            getattr(stream, name)(*arguments)
        return []
    tape = _Tape(stream)
    pictures: list[Any] = draw_first_line(tape, box, overflow, ellipsis, matrix)
    if (needs := tape.finish()) and not pictures:
        box.pango_layout.drawn = needs, tape.calls
    return pictures
