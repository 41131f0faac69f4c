"""The error that users are meant to see, and the one that only sends the generator round again."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Input that cannot be used. The message gives the cause and the remedy."""


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or all of them when none is near and they are few."""
    names = sorted(known)
    if near := get_close_matches(typed.lower(), names, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Choose from: {', '.join(names)}." if len(names) <= 30 else "Run 'worksheet list' to see what exists."


class Unsuitable(Exception):
    """A drawn dataset would make a poor question. The message names the constraint; the generator draws again."""
