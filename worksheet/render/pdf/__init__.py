"""Documents as PDF. Only this package imports WeasyPrint, and only when first used."""

import gc
import io
import logging
import re
import sys
import threading
import unicodedata
from contextlib import nullcontext, redirect_stdout
from functools import cache, lru_cache
from types import ModuleType
from typing import Any

from worksheet.errors import InputError
from worksheet.model.document import Document, Look
from worksheet.render.page import book_html, environment, fonts
from worksheet.render.pdf.subscripts import font_with_subscripts, without_elements
from worksheet.render.table_widths import WIDTH_RULES
from worksheet.resources import TEMPLATES

_PANGO = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "  (on Fedora: sudo dnf install pango)",
    "darwin": "brew install pango",
    "win32": "conda env create -f environment.yml, in the project's folder\n"
    "  (or install MSYS2, and in its shell run: pacman -S mingw-w64-x86_64-pango)",
}
_ONE_AT_A_TIME = threading.Lock()  # WeasyPrint does not promise to be safe in threads
_LOG = logging.getLogger("weasyprint")


@cache
def _weasyprint() -> ModuleType:
    try:
        with redirect_stdout(io.StringIO()):  # it prints a banner of its own before failing
            import weasyprint
    except OSError:
        raise InputError(
            "PDF output needs the Pango library, which is not installed. To install it, run:\n"
            f"  {_PANGO.get(sys.platform, _PANGO['linux'])}\nEvery other format works without it."
        ) from None
    module: ModuleType = weasyprint
    return module


@cache
def _house_style() -> tuple[Any, Any]:
    weasyprint = _weasyprint()
    configuration = weasyprint.text.fonts.FontConfiguration()
    files = {
        f"font:{number}": font_with_subscripts(file) if "Serif" in family else file.read_bytes()
        for number, (family, _, file) in enumerate(fonts())
    }
    faces = "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; src: url("{url}") }}'
        for (family, weight, _), url in zip(fonts(), files, strict=True)
    )
    rules = "".join((TEMPLATES / name).read_text("utf-8") for name in ("document.css", "book.css"))
    return configuration, weasyprint.CSS(
        string=faces + rules,
        font_config=configuration,
        url_fetcher=lambda url: weasyprint.urls.URLFetcherResponse(url, files[url]),
    )


@cache
def _fetcher() -> Any:
    """A page may hold embedded images, but may not read files or reach the network."""
    return _weasyprint().URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)


@lru_cache(maxsize=8)
def _dress(look: Look) -> Any:
    rules = [f"@page {{ size: {look.paper} }}"]
    if look.large_print:
        rules.append(f"html {{ font-size: {look.large_print}pt }}" + (TEMPLATES / "large-print.css").read_text("utf-8"))
    elif not look.stylesheet:  # these widths suit our own type only
        rules.append(WIDTH_RULES)
    rules.append(look.stylesheet)
    return [
        _weasyprint().CSS(string=each, font_config=_house_style()[0], url_fetcher=_fetcher()) for each in rules if each
    ]


def warm_up() -> None:
    """Do all that the first document would otherwise wait for."""
    _house_style()
    environment().get_template("book.html")
    environment().get_template("blocks.html")


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _refuse_if_incomplete(messages: list[str]) -> None:
    for message in messages:
        if ".notdef" in message and (found := re.search(r"U\+([0-9A-F]+)", message)):
            character = chr(int(found[1], 16))
            script = unicodedata.name(character, "UNKNOWN").split()[0].title()
            font = "Noto Sans CJK" if script in ("Cjk", "Hangul", "Hiragana", "Katakana") else f"Noto Sans {script}"
            if not character.isalpha() and not unicodedata.combining(character):
                font = "Noto Sans Symbols or Noto Emoji"
            raise InputError(
                f"No installed font has the character '{character}' (U+{found[1]}), so it would print as an empty box. "
                f"Install a font that has it, such as {font}, or write that name or text another way."
            )
        if message.startswith("Failed to load image"):
            raise InputError("The logo cannot be read as an image. Save it again as PNG, JPEG or SVG.")


def _typeset(document: Document, look: Look) -> bytes:
    from worksheet.render.pdf.shortcuts import WellFormedHTML, shortcuts

    configuration, style = _house_style()
    html, quick = book_html(document, look), not look.stylesheet
    with shortcuts() if quick else nullcontext():
        parser, html = (WellFormedHTML, without_elements(html)) if quick else (_weasyprint().HTML, html)
        page = parser(string=html, url_fetcher=_fetcher())
        written: bytes = page.write_pdf(
            stylesheets=[style, *_dress(look)], font_config=configuration, pdf_variant="pdf/ua-1"
        )
    return written


def pdf(document: Document, look: Look) -> bytes:
    """A tagged PDF/UA-1 file."""
    weasyprint = _weasyprint()
    complaints = _Complaints()
    with _ONE_AT_A_TIME:
        collecting = gc.isenabled()  # read under the lock, or another thread's pause would be taken as the setting
        _LOG.addHandler(complaints)
        gc.disable()  # a layout makes a great many objects and frees almost none
        try:
            written = _typeset(document, look)
        except weasyprint.urls.FatalURLFetchingError as error:
            raise InputError(
                f"The stylesheet or logo refers to another file ({error}). "
                "Remove the reference, or embed it as a data URL."
            ) from None
        finally:
            _LOG.removeHandler(complaints)
            if collecting:
                gc.enable()
    _refuse_if_incomplete(complaints.messages)
    return written
