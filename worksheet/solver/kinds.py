"""The register of kinds of part."""

from collections.abc import Callable
from dataclasses import dataclass, field

from worksheet.model.spec import PartSpec
from worksheet.solver.script import Script

Writer = Callable[[Script, PartSpec], None]


@dataclass(frozen=True)
class Kind:
    name: str
    family: int
    """Courses list the families that they ask. Family 0 is in every course."""
    title: str
    hint: str
    write: Writer
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The keys that it takes in a question file, each with the words allowed if it is a choice of words."""
    models: tuple[str, ...] = ("line",)
    """How the names of the models that it suits begin. None listed means any."""
    needs_table: bool = False
    needs_data: bool = True

    def suits(self, model: str) -> bool:
        return not self.models or model.startswith(self.models)


KINDS: dict[str, Kind] = {}


def kind(
    name: str,
    family: int,
    title: str,
    hint: str,
    *,
    keys: dict[str, tuple[str, ...]] | None = None,
    models: tuple[str, ...] = ("line",),
    needs_table: bool = False,
    needs_data: bool = True,
) -> Callable[[Writer], Writer]:
    """Register a function that writes one kind of part. It may replace the title and the hint."""

    def register(write: Writer) -> Writer:
        KINDS[name] = Kind(name, family, title, hint, write, keys or {}, models, needs_table, needs_data)
        return write

    return register
