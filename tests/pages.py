"""Reading what a PDF or a command really holds."""

import io
import os
import subprocess
import sys
import unicodedata

from pypdf import PdfReader

COMMAND = [sys.executable, "-m", "worksheet"]


def reader(source):
    return PdfReader(io.BytesIO(source) if isinstance(source, bytes) else source)


def squeezed(text):
    """Without spaces or styled letters, which extraction does not keep faithfully."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def page_texts(source):
    return [squeezed(page.extract_text()) for page in reader(source).pages]


def run(*arguments, env=None, **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        errors="replace",
        env=os.environ | (env or {}),
        **options,
    )
