"""Subscript letters as characters of the PDF's font.

A `<sub>` element costs WeasyPrint three boxes, and a page of working has dozens. Unicode has no full subscript
alphabet, so the copy of the font that PDFs use draws the sans-serif italic letters, which we have no other use for,
small and low. Copied or read aloud, they are still the right letters.
"""

import io
import re
from pathlib import Path
from string import ascii_letters

from worksheet.render.markup import italic

# As `sub` in document.css.
_SIZE, _DROP = 0.72, 0.18
_STAND_INS = {ord(italic(letter)): 0x1D608 + position for position, letter in enumerate(ascii_letters.swapcase())}
_SUBSCRIPT = re.compile(f"<sub>([{italic(ascii_letters)}]+)</sub>")


def without_elements(html: str) -> str:
    return _SUBSCRIPT.sub(lambda found: found[1].translate(_STAND_INS), html)


def font_with_subscripts(file: Path) -> bytes:
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    font = TTFont(file, recalcBBoxes=False, recalcTimestamp=False)
    # A table that is not held in memory is copied as it is, so keep the glyphs' real names and the character map out.
    font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
    names, outlines, metrics = font.getBestCmap(), font["glyf"], font["hmtx"]
    del font.tables["cmap"]
    drop = round(_DROP * font["head"].unitsPerEm)
    for letter, stand_in in _STAND_INS.items():
        pen = TTGlyphPen(outlines)
        pen.addComponent(names[letter], (_SIZE, 0, 0, _SIZE, 0, -drop))
        outlines[names[stand_in]] = glyph = pen.glyph()
        glyph.recalcBounds(outlines)
        metrics[names[stand_in]] = round(metrics[names[letter]][0] * _SIZE), glyph.xMin
    font.save(changed := io.BytesIO())
    return changed.getvalue()
