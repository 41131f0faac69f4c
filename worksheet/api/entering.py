"""What a form needs in order to solve typed data: each entry read on its own, and a PDF made in another process."""

import tempfile
from pathlib import Path

from worksheet.api.solving import Solved
from worksheet.maths.models import MODELS as MODELS
from worksheet.model.document import Look
from worksheet.reading.data.points import read_points as read_points
from worksheet.reading.typed.numbers import read_number as read_number
from worksheet.reading.typed.numbers import read_numbers as read_numbers
from worksheet.sets.press import Press, print_to


def pdf_from_worker(solved: Solved) -> bytes:
    """Laying out pages in this process would hold up every other thread."""
    with tempfile.TemporaryDirectory() as folder, Press(1) as press:
        path = Path(folder, "solution.pdf")
        press.run(print_to, path, solved.document, Look(solved.course.paper))
        press.finish()
        return path.read_bytes()
