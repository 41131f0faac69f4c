"""Figures and ruled lines as SVG, with one path for each layer."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from worksheet.maths.typeset import numeral
from worksheet.model.document import Axis, Figure, Point
from worksheet.model.text import Text, Tree, parse, plain
from worksheet.render.markup import italic

LINE_MM = 8
_WIDTH = 500
_UNITS_PER_MM = 3.78
_CROWDED = 150


def figure_size(figure: Figure) -> tuple[int, int]:
    """In CSS pixels."""
    if figure.grid:
        return _WIDTH, 290 if figure.tall else 200
    return _WIDTH - 60, 200 if figure.tall else 160


@dataclass(frozen=True)
class _Scale:
    axis: Axis
    start: float
    end: float

    def at(self, value: float) -> float:
        low, high = float(self.axis.ticks[0]), float(self.axis.ticks[-1])
        return self.start + (self.end - self.start) * (value - low) / ((high - low) or 1)

    def marks(self, per_tick: int = 1) -> list[float]:
        count = (len(self.axis.ticks) - 1) * per_tick
        return [self.start + (self.end - self.start) * k / count for k in range(count + 1)]

    @property
    def crosses_zero(self) -> bool:
        return "0" in self.axis.ticks[1:-1]


def _letters(tree: Tree) -> str:
    return "".join(
        item if isinstance(item, str) else italic(_letters(item.body)) if item.kind == "var" else _letters(item.body)
        for item in tree
    )


def _label(text: Text) -> str:
    return escape(_letters(parse(text)))


def _path(commands: Iterable[str], stroke: str, width: float, more: str = "") -> str:
    drawn = "".join(commands)
    return f'<path d="{drawn}" fill="none" stroke="{stroke}" stroke-width="{width}"{more}/>' if drawn else ""


def figure_svg(figure: Figure, type_scale: float = 1) -> str:
    """`type_scale` enlarges the lettering within the same frame, for large print."""
    width, height = figure_size(figure)
    size = 11 * type_scale
    x_ticks, y_ticks = ([plain(numeral(tick)) for tick in axis.ticks] for axis in (figure.x, figure.y))
    left = min(size * (2.2 + 0.52 * max(map(len, y_ticks))), width / 2)
    across = _Scale(figure.x, left, width - max(8, size * 0.27 * len(x_ticks[-1])))
    up = _Scale(figure.y, height - 3.1 * size, 0.7 * size)

    def rules(xs: Iterable[float], ys: Iterable[float]) -> list[str]:
        return [f"M{x:.1f} {up.start:.1f}V{up.end:.1f}" for x in xs] + [
            f"M{across.start:.1f} {y:.1f}H{across.end:.1f}" for y in ys
        ]

    def placed(points: Iterable[Point]) -> list[Point]:
        return [(across.at(x), up.at(y)) for x, y in points]

    def line(points: Iterable[Point]) -> str:
        return "".join(f"{'L' if k else 'M'}{x:.1f} {y:.1f}" for k, (x, y) in enumerate(placed(points)))

    arm = 3.2 if len(figure.points) < _CROWDED else 1
    frame = rules([across.start], [up.start, *([up.at(0)] if up.crosses_zero else [])])
    layers = [
        _path(
            rules(across.marks(figure.x.divisions), up.marks(figure.y.divisions)) if figure.grid else (), "#bbb", 0.4
        ),
        _path(rules(across.marks(), up.marks()), "#777" if figure.grid else "#c4c4c4", 0.6),
        _path(frame, "#000", 1),
        _path(map(line, figure.gaps), "#000", 1, ' stroke-dasharray="3 2"'),
        _path([line(figure.curve)], "#000", 1.1),
        _path(
            (
                f"M{x - arm:.1f} {y - arm:.1f}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"
                for x, y in placed(figure.points)
            ),
            "#000",
            1.3,
        ),
        *(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="7" fill="none" stroke="#000"/><circle cx="{x:.1f}" cy="{y:.1f}" r="1.3"/>'
            for x, y in placed(figure.ringed)
        ),
    ]
    room = (across.end - across.start) / (len(x_ticks) - 1)
    every = 1 + int(max(map(len, x_ticks)) * size * 0.56 / room)
    labels = [
        *(
            f'<text x="{x:.1f}" y="{up.start + 1.25 * size:.1f}">{tick}</text>'
            for x, tick in list(zip(across.marks(), x_ticks, strict=True))[::every]
        ),
        *(
            f'<text x="{left - 5:.1f}" y="{y + 0.33 * size:.1f}" text-anchor="end">{tick}</text>'
            for y, tick in zip(up.marks(), y_ticks, strict=True)
        ),
        f'<text x="{(across.start + across.end) / 2:.1f}" y="{height - 0.4 * size:.1f}">{_label(figure.x.label)}</text>',
        f'<text transform="translate({size:.1f} {height / 2 - size:.1f}) rotate(-90)"{_squeezed(figure.y.label, height - 2 * size, size)}>{_label(figure.y.label)}</text>',
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="figure" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'font-family="Worksheet Serif, serif" font-size="{size:g}" text-anchor="middle">'
        f"<title>{escape(figure.description)}</title>{''.join(layers + labels)}</svg>"
    )


def _squeezed(label: Text, room: float, size: float) -> str:
    needed = len(plain(label)) * size * 0.46
    return f' font-size="{size * room / needed:.1f}"' if needed > room else ""


def ruled_svg(lines: int) -> str:
    """It stretches to the width of the page."""
    gap = LINE_MM * _UNITS_PER_MM
    rules = _path((f"M0 {gap * k:.1f}H700" for k in range(1, lines + 1)), "#999", 0.6)
    height = f"{gap * lines + 1:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="ruled" role="img" height="{height}" viewBox="0 0 700 {height}" '
        f'preserveAspectRatio="none"><title>Ruled space for your answer</title>{rules}</svg>'
    )
