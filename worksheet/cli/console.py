"""Printing to whatever console the user has."""

import codecs
import io
import json
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SPELT = {
    "Σ": "sum ",
    "−": "-",
    "×": "*",
    "≈": "~",
    "√": "sqrt",
    "\u0304": "bar",
    "\u0302": "hat",
    "ρ": "rho",
    "·": "-",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
}


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    spelt = []
    for character in error.object[error.start : error.end]:
        bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or "?"
        spelt.append(_SPELT.get(character) or "^" * unicodedata.decomposition(character).startswith("<super>") + bare)
    return "".join(spelt), error.end


def allow_any_encoding() -> None:
    """Mathematics that the console cannot show is spelt out."""
    codecs.register_error("spell-out", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell-out")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=1))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """On a terminal, shows a bar once there is more than one paper."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True), transient=True)
    task = bar.add_task("Papers")

    def show(done: int, total: int) -> None:
        if total > 1:
            bar.start()
            bar.update(task, completed=done, total=total)

    try:
        yield show
    finally:
        bar.stop()
