import io
from dataclasses import replace

import pytest
from PIL import Image

from worksheet import InputError
from worksheet.model.document import Axis, Figure
from worksheet.render.drawing import RING_RADIUS, drawing
from worksheet.render.raster import figure_png

EMPTY = Figure(Axis("Age", ("0", "5", "10")), Axis("Height", ("0", "2", "4")), "A plot")


def darkness(figure, x, y):
    return 255 - Image.open(io.BytesIO(figure_png(figure, 2))).convert("L").getpixel((round(2 * x), round(2 * y)))


@pytest.mark.parametrize(
    "ink",
    [{"points": ((3, 1),)}, {"ringed": ((3, 1),)}, {"curve": ((1, 1), (4, 1))}, {"gaps": (((3, 1), (3, 3)),)}],
    ids=lambda ink: next(iter(ink)),
)
def test_ink_goes_where_the_drawing_puts_it(ink):
    ((x, y),) = drawing(replace(EMPTY, ringed=((3, 1),))).rings
    figure = replace(EMPTY, **ink)
    assert max(darkness(figure, x, y + nudge) for nudge in (-0.5, 0)) == 255
    assert darkness(EMPTY, x, y) == darkness(figure, x + 2 * RING_RADIUS, y - 2 * RING_RADIUS) == 0


def test_a_label_that_no_font_can_draw_is_refused():
    with pytest.raises(InputError, match="axis label"):
        figure_png(replace(EMPTY, x=replace(EMPTY.x, label="\U000f1234")), 2)
