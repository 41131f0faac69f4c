"""A teacher's own stylesheet and logo, read into the record so that a reprint does not need the files."""

import base64
from pathlib import Path

from worksheet import limits
from worksheet.errors import InputError
from worksheet.model.course import Course
from worksheet.model.document import Look
from worksheet.reading.tables.grid import decode, read_source
from worksheet.sets.request import SetRequest

_IMAGES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}


def _read(path: Path) -> bytes:
    source = read_source(path)
    if len(source) > limits.LOOK_BYTES:
        raise InputError(
            f"{path} is over {limits.LOOK_BYTES:,} bytes, and every paper would carry it. Use a smaller file."
        )
    return source


def look_of(request: SetRequest, course: Course) -> Look:
    stylesheet = decode(_read(request.stylesheet)) if request.stylesheet else ""
    if stylesheet is None:
        raise InputError(f"{request.stylesheet} is not plain text. Save the stylesheet from a text editor, as UTF-8.")
    logo = ""
    if request.logo:
        if request.logo.suffix.lower() not in _IMAGES:
            raise InputError(f"The logo {request.logo} must be a PNG, JPEG or SVG file.")
        logo = f"data:{_IMAGES[request.logo.suffix.lower()]};base64,{base64.b64encode(_read(request.logo)).decode()}"
    return Look(request.paper or course.paper, stylesheet, logo, request.large_print)
