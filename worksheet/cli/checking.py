"""`worksheet check` and `worksheet mark`."""

from typer import Typer

app = Typer()
