"""Zip packages, which is what Word files and QTI quizzes are. The same content always gives the same bytes."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from worksheet.render.page import environment


@dataclass(frozen=True)
class Archive:
    file: ZipFile

    def add(self, name: str, content: bytes) -> None:
        with self.file.open(name, "w") as entry:  # unlike writestr, this leaves the time of day out
            entry.write(content)

    def render(self, name: str, template: str, /, **values: object) -> None:
        with io.TextIOWrapper(self.file.open(name, "w"), "utf-8", newline="") as entry:
            entry.writelines(environment().get_template(template).generate(values))


@contextmanager
def archive(path: Path) -> Iterator[Archive]:
    with ZipFile(path, "w", ZIP_DEFLATED) as file:
        yield Archive(file)
