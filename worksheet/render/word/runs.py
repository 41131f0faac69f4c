"""Text as the runs and equations of a Word paragraph."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape

from markupsafe import Markup

from worksheet.model.text import Span, Text, Tree, parse
from worksheet.render.word.equations import equation

# In the order that Word's schema requires.
_FORMATS = {
    "bold": "<w:b/>",
    "var": "<w:i/>",
    "box": '<w:bdr w:val="single" w:sz="6" w:space="2" w:color="auto"/>',
    "sub": '<w:vertAlign w:val="subscript"/>',
    "sup": '<w:vertAlign w:val="superscript"/>',
}
_SIGN = re.compile("( [=≈+−] )")
_RELATIONS = (" = ", " ≈ ")


def _run(text: str, formats: frozenset[str] = frozenset()) -> str:
    chosen = "".join(xml for kind, xml in _FORMATS.items() if kind in formats)
    properties = f"<w:rPr>{chosen}</w:rPr>" * bool(chosen)
    return f'<w:r>{properties}<w:t xml:space="preserve">{escape(text, quote=False)}</w:t></w:r>'


def _width(tree: Tree) -> int:
    return sum(len(item) if isinstance(item, str) else max(_width(item.body), _width(item.under)) for item in tree)


def _cut(tree: Tree, signs: tuple[str, ...]) -> Iterator[Tree]:
    """Stretches of the tree, with each of these signs, where it is outside brackets, as a tree of its own between."""
    piece: list[str | Span] = []
    depth = 0
    for item in tree:
        for bit in filter(None, _SIGN.split(item)) if isinstance(item, str) else [item]:
            if bit in signs and piece and depth <= 0:
                yield from (tuple(piece), (bit,))
                piece = []
                continue
            piece.append(bit)
            depth += bit.count("(") - bit.count(")") if isinstance(bit, str) else 0
    yield tuple(piece)


def _equations(tree: Tree, room: int) -> Iterator[str]:
    """Only Word can wrap an equation, so one longer than a line becomes several, cut at relations and then at signs."""
    for signs in (_RELATIONS, (" + ", " − ")):
        if _width(tree) > room and len(pieces := list(_cut(tree, signs))) > 1:
            for position, piece in enumerate(pieces):
                yield from [_run(str(piece[0]))] if position % 2 else _equations(piece, room)
            return
    if tree:
        yield equation(tree)


def _runs(tree: Tree, room: int, formats: frozenset[str]) -> Iterator[str]:
    for item in tree:
        if isinstance(item, str):
            yield _run(item, formats)
        elif item.kind == "math" and all(isinstance(each, Span) and each.kind == "var" for each in item.body):
            yield from _runs(item.body, room, formats)  # a lone letter is easier to edit as italic text
        elif item.kind == "math" and "box" not in formats:
            yield from _equations(item.body, room)
        elif item.kind in _FORMATS:
            outer = formats - {"sub", "sup"} if item.kind in ("sub", "sup") else formats
            yield from _runs(item.body, room, outer | {item.kind})
        else:
            yield equation((Span("box", (item,)) if "box" in formats else item,))


@lru_cache(maxsize=4096)
def runs(text: Text, room: int) -> Markup:
    """`room` is about how many characters of mathematics fit on a line."""
    return Markup("".join(_runs(parse(text), room, frozenset())))
