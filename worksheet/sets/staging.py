"""Writing a set's files all together or not at all."""

import secrets
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from worksheet.errors import InputError


def new_folder(identifier: str) -> Path:
    """A name under ./output that is not in use."""
    names = (f"{date.today()}-{identifier}{f'-{number}' if number > 1 else ''}" for number in count(1))
    return next(path for name in names if not (path := Path("output", name)).exists())


def _refuse_clash(folder: Path, names: Collection[str]) -> None:
    if clashes := sorted(name for name in names if (folder / name).exists()):
        raise InputError(
            f"{folder} already holds {', '.join(clashes)}. Choose another folder with --out, or add --overwrite."
        )


def _swap_in(fresh: Path, folder: Path, old: Path, replaced: Collection[str]) -> None:
    old.mkdir()
    moves = [(folder / name, old / name) for name in replaced if (folder / name).exists()]
    moves += [(path, folder / path.name) for path in sorted(fresh.iterdir())]
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.rename(source)
        raise


@contextmanager
def staged(folder: Path, names: Collection[str], *, overwrite: bool) -> Iterator[Path]:
    """Yields a hidden folder to write in. If all goes well, its files replace any of these names in `folder`."""
    made: list[Path] = []
    hidden = None
    try:
        if folder.is_file():
            raise InputError(f"{folder} is a file, so nothing can be written inside it. Choose a folder with --out.")
        made = [path for path in (folder, *folder.parents) if not path.exists()]
        if not overwrite:
            _refuse_clash(folder, names)
        folder.mkdir(parents=True, exist_ok=True)
        # On Windows, files made in a tempfile folder keep its owner-only permissions after they are moved out.
        hidden = folder / f".unfinished-{secrets.token_hex(4)}"
        (fresh := hidden / "new").mkdir(parents=True)
        yield fresh
        if not overwrite:
            _refuse_clash(folder, names)
        _swap_in(fresh, folder, hidden / "old", names)
    except OSError as error:
        raise InputError(
            f"Nothing was written to {folder}: {error.strerror or error}. "
            "Check that it is a folder you can write to, with room to spare and none of its files open."
        ) from None
    finally:
        if hidden:
            shutil.rmtree(hidden, ignore_errors=True)
        for path in made:
            with suppress(OSError):  # it is not empty if the set was finished
                path.rmdir()
